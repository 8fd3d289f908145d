// The game that the solver plays: a window of the board, who may play where, and what each side is after.
#pragma once

#include <array>
#include <cstdint>
#include <optional>

#include "search/bits.h"

namespace twoeyes {

/// The two roles. The search never sees colours, so swapping them cannot change a verdict.
enum Side : std::uint8_t { kAttacker, kDefender };

constexpr Side other(Side side) { return side == kAttacker ? kDefender : kAttacker; }

/// What the defender is after. The attacker always wins by clearing `Fight::home`.
enum class Goal : std::uint8_t {
  Liberties,  ///< Five liberties, or not to be captured.
  Life,       ///< Not to be captured, so seki will do.
  TwoEyes,    ///< To become pass-alive or to escape. A stand-off is the attacker's.
};

/// The liberties with which a chain has escaped capture.
constexpr int kEnoughLiberties = 5;

/// How often the side that "wins every ko" may retake a ko at once. The number is finite so that a side which can
/// only retake, and never finish, loses: that is what kills moonshine life and lets a double ko live.
constexpr int kThreats = 5;

/// What stays the same throughout a search.
struct Fight {
  Bits board;                    ///< The cells that exist.
  Bits edge;                     ///< The cells on the first line of the real board.
  std::array<Bits, 2> playable;  ///< Where each side may play. In a chase the attacker also has `likely_cells`.
  std::array<Bits, 2> haven;     ///< A chain with a stone in its side's haven cannot be captured.
  Bits rim;                      ///< In a chase, the empty cells with an unseen neighbour beyond the window.
  Bits home;                     ///< The points of the group. It has died once no defender stands on any.
  Goal goal = Goal::Life;
  bool suicide = false;

  bool operator==(const Fight&) const = default;

  /// The side that wins if play never ends.
  [[nodiscard]] Side patient() const { return goal == Goal::TwoEyes ? kAttacker : kDefender; }
};

/// A position in a fight. Its value does not depend on how it was reached.
struct State {
  std::array<Bits, 2> stones;
  std::int16_t ko = kNoCell;  ///< Where `mover` may not play without spending a threat.
  Side mover = kAttacker;
  std::int8_t threats = 0;  ///< The ko threats left: the attacker's if positive, the defender's if negative.

  /// The threats that `side` has or, if negative, faces.
  [[nodiscard]] int threats_of(Side side) const { return side == kAttacker ? threats : -threats; }
  /// This position with `count` threats for `side` or, if negative, against it.
  [[nodiscard]] State with_threats(Side side, int count) const {
    State state = *this;
    state.threats = static_cast<std::int8_t>(side == kAttacker ? count : -count);
    return state;
  }
  /// Whether all but the threats are the same.
  [[nodiscard]] bool same_position(const State& state) const {
    return ko == state.ko && mover == state.mover &&
           ((stones[0] ^ state.stones[0]) | (stones[1] ^ state.stones[1])).none();
  }
};

inline Bits empty_cells(const Fight& fight, const State& state) {
  return fight.board - (state.stones[kAttacker] | state.stones[kDefender]);
}

/// The cells where a move is likely to matter. The search turns to the others only when these have failed.
Bits likely_cells(const Fight& fight, const State& state);

/// Whether a pass could serve the side to move. The side that must make progress passes only to lift a ko ban.
inline bool may_pass(const Fight& fight, const State& state) {
  return state.mover == fight.patient() || state.ko != kNoCell;
}

/// The empty cells where the side to move may try a stone, whether or not ko or suicide forbids it.
Bits candidate_cells(const Fight& fight, const State& state);

/// The position after a stone on an empty cell, or after a pass. Nullopt for a forbidden suicide, and for retaking
/// a ko without a threat to spend.
std::optional<State> play(const Fight& fight, const State& state, Cell move);

/// `play` for a move that is known to be legal.
inline State after(const Fight& fight, const State& state, Cell move) {
  return play(fight, state, move).value_or(state);
}

}  // namespace twoeyes
