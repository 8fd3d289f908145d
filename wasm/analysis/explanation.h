// Why one chain is pass-alive, or is not.
#pragma once

#include <vector>

#include "board/plane.h"

namespace twoeyes {

struct Explanation {
  Plane stones;
  Plane liberties;
  bool pass_alive;
  /// Regions vital to the chain whose other walls are all pass-alive: two if it is pass-alive, else fewer.
  std::vector<Plane> vital_regions;
  /// If it is pass-alive: the other chains that wall those two, and that wall two of theirs, and so on.
  Plane supporters;
  /// If it is not: its other vital regions, and their other walls that can be captured.
  Plane lost_regions;
  Plane weak_walls;
};

/// `stone` must not be an empty point.
Explanation explain(const Planes& planes, Point stone, Rules rules);

}  // namespace twoeyes
