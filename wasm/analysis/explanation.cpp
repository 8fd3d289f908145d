#include "analysis/explanation.h"

#include <utility>

#include "analysis/benson.h"
#include "analysis/lists.h"

namespace twoeyes {
namespace {

/// Those of `components` that hold one of `points`.
Plane holding(const Components& components, const Plane& points) {
  Buffer<std::uint8_t> holds(components.count(), 0);
  components.mark(points, 1, holds);
  return components.select(holds);
}

/// The chains that `chain` rests on, itself included. `eyes` lists the regions that each one relies on.
Plane support_of(int chain, const Regions& regions, const Lists& eyes, const Plane& eye_points) {
  Lists walls(regions.regions().count());
  regions.for_each_wall(eye_points, regions.chains().members(), [&](int region, int wall) { walls.add(region, wall); });
  Buffer<std::uint8_t> is_needed(regions.chains().count(), 0);
  Buffer<std::uint8_t> is_seen(regions.regions().count(), 0);
  is_needed[chain] = 1;
  for (std::vector<int> pending{chain}; !pending.empty();) {
    const int next = pending.back();
    pending.pop_back();
    eyes.for_each(next, [&](int region) {
      if (std::exchange(is_seen[region], 1) != 0) return;
      walls.for_each(region, [&](int wall) {
        if (std::exchange(is_needed[wall], 1) == 0) pending.push_back(wall);
      });
    });
  }
  return regions.chains().select(is_needed);
}

}  // namespace

Explanation explain(const Planes& planes, Point stone, Rules rules) {
  const Benson benson(planes, planes.black.contains(stone) ? Color::Black : Color::White, rules);
  const Regions& regions = benson.regions();
  const Components& chains = benson.chains();
  const int chain = chains.at(stone);
  Plane stones = chains.where([&](int other) { return other == chain; });
  const Plane weak = chains.members() - benson.stones() - stones;

  Buffer<std::uint8_t> is_lost(regions.regions().count(), 0);
  regions.regions().mark(touching(regions.regions().members(), weak), 1, is_lost);
  Buffer<std::uint8_t> is_own_and_lost(regions.regions().count(), 0);
  Buffer<std::uint8_t> is_eye(regions.regions().count(), 0);
  Buffer<std::uint8_t> eye_counts(chains.count(), 0);
  Lists eyes(chains.count());
  for (const int region : regions.vital()) {
    regions.for_each_dependent(region, [&](int dependent) {
      if (is_lost[region] != 0) {
        is_own_and_lost[region] |= static_cast<int>(dependent == chain && !benson.is_alive(chain));
      } else if (eye_counts[dependent] < 2) {
        ++eye_counts[dependent];
        eyes.add(dependent, region);
        is_eye[region] = 1;
      }
    });
  }

  std::vector<Plane> vital;
  eyes.for_each(chain, [&](int eye) {
    vital.insert(vital.begin(), regions.regions().where([&](int region) { return region == eye; }));
  });
  Plane supporters = benson.is_alive(chain)
                         ? support_of(chain, regions, eyes, regions.regions().select(is_eye)) - stones
                         : no_points(planes.layout);
  Plane lost = regions.regions().select(is_own_and_lost);
  Plane weak_walls = holding(chains, touching(weak, lost));
  Plane liberties = touching(planes.empty, stones);
  return {std::move(stones),     std::move(liberties), benson.is_alive(chain), std::move(vital),
          std::move(supporters), std::move(lost),      std::move(weak_walls)};
}

}  // namespace twoeyes
