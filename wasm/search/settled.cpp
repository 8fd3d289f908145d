#include "search/settled.h"

#include <array>

namespace twoeyes {
namespace {

/// Benson's test looks at no more regions than this. Leaving some out can only make it miss a life.
constexpr int kMostRegions = 16;

/// The most points of an eye space that is known to be dead without search.
constexpr int kLargestDeadShape = 5;

/// A region that the defender encloses, and its cells that must be liberties of a chain for it to be that chain's eye.
struct Region {
  Bits cells;
  Bits needed;

  [[nodiscard]] bool is_eye_of(Bits chain) const { return (needed - chain.neighbors()).none(); }
};

/// Benson's test. If a chain of the group is pass-alive, gives the chains and eyes that make it so.
std::optional<Bits> two_eyes(const Fight& fight, const State& state) {
  const Bits stones = state.stones[kDefender];
  const Bits rest = fight.board - stones;
  // Where suicide is allowed, the attacker can empty any point of a region again.
  const Bits needed = fight.suicide ? rest : rest - state.stones[kAttacker];
  const Bits open = (needed - stones.neighbors()) | fight.haven[kAttacker] | fight.rim;
  Bits enclosed = rest - open.grown();
  if (enclosed.count() < 2) return std::nullopt;
  enclosed -= open.flood(rest);

  std::array<Region, kMostRegions> regions;
  int count = 0;
  while (enclosed.any() && count < kMostRegions) {
    const Bits cells = take_part(enclosed);
    if (cells.meets(needed)) regions[count++] = {cells, cells & needed};
  }

  Bits alive = stones;
  for (Bits before; !(alive == before);) {
    if (count < 2) return std::nullopt;
    before = alive;
    alive = fight.haven[kDefender].flood(stones);
    for (Bits chains = before - alive; chains.any();) {
      const Bits chain = take_part(chains);
      int eyes = 0;
      for (int i = 0; i < count; ++i) eyes += regions[i].is_eye_of(chain) ? 1 : 0;
      if (eyes >= 2) alive |= chain;
    }
    if (!alive.meets(fight.home)) return std::nullopt;
    for (int i = count - 1; i >= 0; --i) {
      if (regions[i].cells.neighbors().meets(stones - alive)) regions[i] = regions[--count];
    }
  }

  Bits zone;
  for (Bits wanted = (alive & fight.home).one(); wanted.any(); wanted -= zone) {
    const Bits chain = wanted.one().flood(stones);
    zone |= chain;
    for (int i = 0, eyes = 0; i < count && eyes < 2; ++i) {
      if (!regions[i].is_eye_of(chain)) continue;
      ++eyes;
      zone |= regions[i].cells;
      wanted |= regions[i].cells.neighbors() & stones;
    }
  }
  return zone;
}

/// Whether `eyes` can never be split in two. Adds the cells that this rests on to `zone`.
bool is_one_eye(const State& state, Bits eyes, Bits& zone) {
  const int size = eyes.count();
  if (size <= 2) return size < 2 || eyes.meets(eyes.neighbors());
  if (size > kLargestDeadShape) return false;
  // With a stone on a point that touches all the others, the attacker fills all but one, is captured, and has a
  // smaller space of the same kind, with the move.
  const Bits inside = eyes & state.stones[kAttacker];
  for (const Cell cell : inside) {
    if ((eyes - Bits::of(cell).grown()).any()) continue;
    zone |= Bits::of(cell);
    return true;
  }
  // In the square four, and in the bulky five with its vital point taken, the attacker answers any move to get that.
  const Bits corner = eyes & eyes.left() & eyes.up() & eyes.left().up();
  if (corner.none() || eyes.meets(state.stones[kDefender]) || inside.count() > 1) return false;
  const Bits tail = eyes - (corner | corner.right() | corner.down() | corner.right().down());
  zone |= eyes;
  return tail.none() || tail.meets(inside.neighbors());
}

/// Given that the cells of `safe` are the attacker's for good, whether the group lacks the room for two eyes even if
/// it takes every other stone. If so, gives the cells that show it.
std::optional<Bits> no_room(const Fight& fight, const State& state, Bits safe) {
  const Bits reach = fight.home.flood(fight.board - safe);
  if (reach.meets(fight.haven[kDefender])) return std::nullopt;
  // The attacker can fill every point beside a safe stone, and every false eye once it is the last liberty.
  const Bits inner = reach - safe.neighbors();
  const Bits room = inner - false_eyes(fight, inner, safe);
  const Bits stones = state.stones[kDefender];
  const Bits eyes = room - stones;
  if (eyes.count() > kLargestDeadShape) return std::nullopt;

  // A chain's own points could become eyes after it is captured, unless it falls last: because it is the whole
  // group, or because it has all of the eye for liberties.
  Bits zone = safe - fight.haven[kAttacker];
  Bits body;
  const Bits across = eyes.left() & eyes.right();
  const Bits along = eyes.up() & eyes.down();
  const Bits hub = (across & (eyes.up() | eyes.down())) | (along & (eyes.left() | eyes.right()));
  const Bits arms = eyes - hub;
  for (Bits chains = room & stones; chains.any();) {
    const Bits chain = chains.one().flood(stones);
    chains -= chain;
    if (((stones & fight.home) - chain).none()) {
      zone |= fight.home;
    } else if (eyes.any() && (arms - chain.neighbors()).none()) {
      zone |= eyes;
    } else {
      continue;
    }
    body |= chain;
  }
  zone |= body;
  if (!is_one_eye(state, room - body, zone)) return std::nullopt;
  return zone;
}

/// Adds to `safe` each chain that can join it in two ways, so that the attacker answers one with the other. Returns
/// the points of those pairs, no two of which overlap.
Bits join_by_pairs(const Fight& fight, const State& state, Bits& safe) {
  const Bits empty = empty_cells(fight, state) & fight.playable[kAttacker];
  Bits pairs;
  for (Bits before; !(before == safe);) {
    before = safe;
    const Bits loose = state.stones[kAttacker] - safe;
    const Bits links = (empty & safe.neighbors()) - safe;
    for (Bits near = (links - pairs).neighbors() & loose; near.any();) {
      const Bits chain = near.one().flood(loose);
      near -= chain;
      const Bits ways = (chain.neighbors() & links) - pairs;
      if (ways.count() < 2) continue;
      const Bits first = ways.one();
      pairs |= first | (ways - first).one();
      safe |= chain;
    }
  }
  return pairs;
}

std::optional<Settled> settled_chase(const Fight& fight, const State& state, Bits chain) {
  Bits liberties = chain.neighbors() & empty_cells(fight, state);
  if (int count = liberties.count(); count >= kEnoughLiberties) {
    for (; count > kEnoughLiberties; --count) liberties -= liberties.one();
    return Settled{chain | liberties, Plain::Escaped};
  }
  // What lies past the rim is unseen. A chain that gets there is taken as caught if a ladder could go on.
  if (chain.meets(fight.rim))
    return Settled{chain.grown() & fight.board, liberties.count() < 2 ? Plain::NoRoom : Plain::Escaped};
  return std::nullopt;
}

}  // namespace

std::optional<Settled> settled(const Fight& fight, const State& state) {
  const Bits group = fight.home.flood(state.stones[kDefender]);
  if (group.none()) {
    // A last stone that fell in a ko may yet come back.
    if (fight.home.has(state.ko)) return std::nullopt;
    return Settled{fight.home, Plain::Captured};
  }
  if (group.meets(fight.haven[kDefender])) return Settled{fight.haven[kDefender].flood(group), Plain::Escaped};

  if (fight.goal == Goal::Liberties) {
    if (const auto result = settled_chase(fight, state, group)) return result;
  } else {
    const Bits joined = safe_attackers(fight, state);
    Bits safe = joined;
    const Bits pairs = join_by_pairs(fight, state, safe);
    if (const auto zone = no_room(fight, state, safe)) {
      // A proof that does without the pairs has the smaller zone.
      const auto smaller = pairs.any() ? no_room(fight, state, joined) : std::nullopt;
      return Settled{smaller.value_or(*zone | pairs), Plain::NoRoom};
    }
  }
  if (const auto zone = two_eyes(fight, state)) return Settled{*zone, Plain::TwoEyes};
  return std::nullopt;
}

}  // namespace twoeyes
