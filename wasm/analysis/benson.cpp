#include "analysis/benson.h"

#include "analysis/lists.h"

namespace twoeyes {

Benson::Benson(const Planes& planes, Color defender, Rules rules)
    : planes_(planes),
      defender_(defender),
      regions_(planes, defender, rules),
      eyes_(Regions::kSpare + chains().count(), 0),
      dropped_(chains().count() + 1) {
  int* eyes = eyes_.data() + Regions::kSpare;
  for (const int region : regions_.vital()) {
    const simd::Ints& dependents = regions_.dependents(region);
    for (int lane = 0; lane < 4; ++lane) ++eyes[dependents[lane]];
  }
  std::fill_n(eyes_.data(), Regions::kSpare, 0);

  int* dropped = dropped_.data();
  int count = 0;
  for (int chain = 0, total = chains().count(); chain < total; ++chain) {
    dropped[count] = chain;
    count += static_cast<int>(eyes[chain] < 2);
  }
  dropped_.truncate(count > 0 && count < chains().count() ? cascade(count) : count);
}

int Benson::cascade(int count) {
  const Components& regions = regions_.regions();
  int* eyes = eyes_.data() + Regions::kSpare;
  Buffer<std::uint8_t> matters(regions.count(), 0);
  for (const int region : regions_.vital()) {
    const simd::Ints& chain = regions_.dependents(region);
    matters[region] = static_cast<int>((eyes[chain[0]] | eyes[chain[1]] | eyes[chain[2]] | eyes[chain[3]]) >= 2);
  }
  const Plane at_stake = regions.select(matters);
  const Plane kept = stones();

  opened_by_ = Buffer<int>(regions.count(), kNever);
  const int first_drops = count;
  const auto open = [&](int region, int place) {
    if (opened_by_[region] != kNever) return;
    opened_by_[region] = place;
    for (int lane = 0; lane < 4; ++lane) {
      const int chain = regions_.dependents(region)[lane];
      dropped_[count] = chain;
      count += static_cast<int>(--eyes[chain] == 1);
    }
  };

  // The first drops are most of them, and all happen at once: their walls are found by planes, with no lists.
  regions.for_each(touching(at_stake, chains().members() - kept), [&](int region, Point) { open(region, 0); });
  if (count == first_drops) return count;

  Lists walled(chains().count());
  regions_.for_each_wall(at_stake, kept, [&](int region, int chain) { walled.add(chain, region); });
  for (int place = first_drops; place < count; ++place) {
    walled.for_each(dropped_[place], [&](int region) { open(region, place); });
  }
  return count;
}

Plane Benson::stones() const {
  return chains().where([&](int chain) { return is_alive(chain); });
}

Plane Benson::territory(const Plane& alive) const {
  const Layout& layout = planes_.layout;
  if (!alive.any()) return no_points(layout);

  const Components& regions = regions_.regions();
  const Plane& stones = chains().members();
  const Plane capturable = stones - alive;
  const Plane inner(layout, [&](int i) { return ~stones[i] & ~stones.beside(i); });
  const Plane faults(layout, [&](int i) { return (inner[i] & inner.beside(i)) | (~stones[i] & capturable.beside(i)); });

  constexpr std::uint8_t kRuledOut = 1;
  constexpr std::uint8_t kHasInnerPoint = 2;
  Buffer<std::uint8_t> flags = without_empty_point(regions, planes_.of(opponent(defender_)), planes_.empty);
  regions.mark(faults, kRuledOut, flags);
  regions.for_each(inner - faults, [&](int region, Point) {
    flags[region] |= (flags[region] & kHasInnerPoint) != 0 ? kRuledOut : kHasInnerPoint;
  });
  return regions.where([&](int region) { return (flags[region] & kRuledOut) == 0; });
}

}  // namespace twoeyes
