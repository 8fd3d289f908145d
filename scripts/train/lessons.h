// What the network learns from: positions taken from the solver's own proofs.
#pragma once

#include <deque>

#include "problems.h"

namespace twoeyes {

/// A solved position. All sizes are logarithms to base 2.
struct Lesson {
  static constexpr int kMostLabels = 24;
  /// If the side to move wins, a winning move and its share of the praise. If not, a move and its refutation's size.
  struct Label {
    std::int16_t cell;
    float value;
  };

  Fight fight;
  State state;
  bool is_won;
  float size;
  int count;
  std::array<Label, kMostLabels> labels;
};

/// Solves random problems until it has searched `nodes`, and adds positions from their proofs to `lessons`.
void gather(Random& random, std::uint64_t nodes, std::deque<Lesson>& lessons);

}  // namespace twoeyes
