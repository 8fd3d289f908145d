// Positions whose result is certain without search, whoever is to play.
#pragma once

#include <optional>

#include "search/fight.h"

namespace twoeyes {

/// A result that can be seen on the board. The values are the library's, in `solve.ts`.
enum class Plain : std::uint8_t { None, Captured, NoRoom, TwoEyes, Escaped, Seki };

struct Settled {
  Bits zone;  ///< The result holds in every position that is the same on these cells.
  Plain how = Plain::None;

  [[nodiscard]] Side winner() const { return how <= Plain::NoRoom ? kAttacker : kDefender; }
};

/// The result, if the position shows it.
std::optional<Settled> settled(const Fight& fight, const State& state);

/// The attacker's haven and the stones that are joined to it: all that the defender can neither take nor occupy.
inline Bits safe_attackers(const Fight& fight, const State& state) {
  return fight.haven[kAttacker].flood(state.stones[kAttacker] | fight.haven[kAttacker]);
}

/// The cells of `cells` whose diagonals in `hostile` make them false as eyes: one on the edge, two elsewhere.
inline Bits false_eyes(const Fight& fight, Bits cells, Bits hostile) {
  const Bits above = hostile.down();
  const Bits below = hostile.up();
  const Bits one_side = above | below;
  const Bits both_sides = above & below;
  const Bits once = one_side.left() | one_side.right();
  const Bits twice = (one_side.left() & one_side.right()) | both_sides.left() | both_sides.right();
  return cells & (twice | (once & fight.edge));
}

}  // namespace twoeyes
