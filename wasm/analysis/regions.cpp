#include "analysis/regions.h"

namespace twoeyes {
namespace {

/// Those of `tested` that can tell something new. A point cannot when a tested neighbour touches no chain that it does
/// not, as along a straight wall or in open space.
Plane telling_points(const Plane& tested, const Plane& stones) {
  const Layout& layout = tested.layout();
  const Plane bare(layout, [&](int i) { return tested[i] & ~stones.beside(i); });
  const Plane vouches_south(layout, [&](int i) {
    const Word lost = (stones.west(i) & ~stones.shifted(i, layout.shape.width - 1)) |
                      (stones.east(i) & ~stones.shifted(i, layout.shape.width + 1));
    return tested[i] & ~stones.north(i) & ~lost;
  });
  const Plane vouches_east(layout, [&](int i) {
    const Word lost = (stones.north(i) & ~stones.shifted(i, 1 - layout.shape.width)) |
                      (stones.south(i) & ~stones.shifted(i, 1 + layout.shape.width));
    return tested[i] & ~stones.west(i) & ~lost;
  });
  return {layout, [&](int i) {
            return tested[i] & ~vouches_south.north(i) & ~vouches_east.west(i) & (bare[i] | ~bare.beside(i));
          }};
}

}  // namespace

Regions::Regions(const Planes& planes, Color defender, Rules rules)
    : chains_(planes.of(defender)),
      regions_(~planes.of(defender)),
      states_(regions_.count(), kUnseen),
      dependents_(regions_.count()) {
  find_dependents(telling_points(rules.suicide ? regions_.members() : planes.empty, chains_.members()));
  if (!rules.suicide) return;
  const auto is_airless = without_empty_point(regions_, planes.of(opponent(defender)), planes.empty);
  for (int region = 0; region < regions_.count(); ++region) {
    if (is_airless[region] != 0) states_[region] = kNotVital;
  }
}

void Regions::find_dependents(const Plane& tested) {
  const Plane& stones = chains_.members();
  const int width = stones.layout().shape.width;
  std::uint8_t* states = states_.data();
  simd::Ints* dependents = dependents_.data();
  for (int i = 0; i < stones.layout().words; ++i) {
    if (tested[i] == 0) continue;
    const Components::Cursor region_at = regions_.cursor(i, 0);
    const Components::Cursor to_north = chains_.cursor(i, -width);
    const Components::Cursor to_south = chains_.cursor(i, width);
    const Components::Cursor to_west = chains_.cursor(i, 0);
    const Word sides[] = {stones.north(i), stones.west(i), stones.east(i), stones.south(i)};

    for (Word bits = tested[i]; bits != 0; bits &= bits - 1) {
      const Word upto = through_lowest(bits);
      const int region = *region_at(upto);
      if (states[region] == kNotVital) continue;

      const int bit = std::countr_zero(bits);
      const auto on_side = [&](int side, int chain) { return (chain + 1) & -static_cast<int>(sides[side] >> bit & 1); };
      const int* in_row = to_west(upto);
      const simd::Ints around = {on_side(0, *to_north(upto)), on_side(1, in_row[0]), on_side(2, in_row[1]),
                                 on_side(3, *to_south(upto))};
      simd::Ints kept;
      if (states[region] == kUnseen) {
        const simd::Ints none{};
        kept = around & ~((around == __builtin_shufflevector(none, around, 0, 4, 5, 6)) |
                          (around == __builtin_shufflevector(none, around, 0, 0, 4, 5)) |
                          (around == __builtin_shufflevector(none, around, 0, 0, 0, 4)));
      } else {
        kept = dependents[region];
        kept &= (kept == around[0]) | (kept == around[1]) | (kept == around[2]) | (kept == around[3]);
      }
      dependents[region] = kept;
      states[region] = kNotVital - static_cast<int>(simd::any(kept));
    }
  }
}

Buffer<int> Regions::vital_counts() const {
  Buffer<int> counts(chains_.count(), 0);
  for (int region = 0; region < regions_.count(); ++region) {
    if (is_vital(region)) for_each_dependent(region, [&](int chain) { ++counts[chain]; });
  }
  return counts;
}

Plane Regions::wall_starts(const Plane& region_points, const Plane& stones, int offset) {
  const Layout& layout = stones.layout();
  const Plane walled(layout, [&](int i) { return region_points[i] & stones.shifted(i, offset); });
  // Along a straight wall the pair is always the same, so only its first point is kept.
  if (std::abs(offset) == layout.shape.width) return {layout, [&](int i) { return walled[i] & ~walled.west(i); }};
  const Buffer<Word>& has_side = offset < 0 ? layout.has_west : layout.has_east;
  return {layout, [&](int i) { return walled[i] & has_side[i] & ~walled.north(i); }};
}

Buffer<std::uint8_t> without_empty_point(const Components& regions, const Plane& attackers, const Plane& empty) {
  constexpr std::uint8_t kHasAttacker = 1;
  constexpr std::uint8_t kAttackerBreathes = 2;
  Buffer<std::uint8_t> flags(regions.count(), 0);
  regions.mark(attackers, kHasAttacker, flags);
  regions.mark(touching(attackers, empty), kAttackerBreathes, flags);
  std::transform(flags.data(), flags.data() + flags.size(), flags.data(), [](auto set) { return set == kHasAttacker; });
  return flags;
}

}  // namespace twoeyes
