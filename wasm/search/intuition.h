// First guesses at the moves of a position, which steer the search.
#pragma once

#include <array>

#include "search/features.h"
#include "search/table.h"

namespace twoeyes {

struct Guess {
  Estimate estimate;  ///< For the side that makes the move.
  float share;        ///< The chance that it is the best of the moves listed.
  Cell cell;
  bool removes;  ///< Whether it takes stones off the board.
};

struct Guesses {
  int count;
  std::array<Guess, kMostMoves> list;
};

/// Lists the legal moves among the empty `cells`, and the pass if `with_pass`. `favorite` won in a similar position.
void guess_moves(const Fight& fight, const State& state, Bits cells, bool with_pass, Cell favorite, Guesses& guesses);

}  // namespace twoeyes
