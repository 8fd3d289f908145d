// How the stones that are not pass-alive fall.
#pragma once

#include <vector>

#include "board/buffer.h"
#include "board/types.h"

namespace twoeyes {

/// The board with every chain that has no liberty taken off, all at once.
Buffer<Stone> lift_chains_without_liberty(GridView grid);

/// Legal moves by which the attacker takes every stone of `defender` that is not pass-alive, while the defender passes.
/// Chains without a liberty are lifted first. It is the shortest such list unless some stone falls only by suicide.
std::vector<Point> capture_sequence(GridView grid, Color defender, Rules rules);

}  // namespace twoeyes
