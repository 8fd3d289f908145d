// What changing the colour of one stone does to White's liberties.
#pragma once

#include "board/plane.h"

namespace twoeyes {

/// For each stone, the white stones without a liberty once that stone alone has changed colour; -1 on empty points.
Buffer<std::int32_t> flip_counts(const Planes& planes);

}  // namespace twoeyes
