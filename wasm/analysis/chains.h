// Chains, their sizes and their liberties.
#pragma once

#include "analysis/components.h"

namespace twoeyes {

/// Chains are numbered in the order of their first stones.
struct Chains {
  Buffer<std::int32_t> chain_at;  ///< By point; -1 where it is empty.
  Buffer<std::uint8_t> color;     ///< The values of `Color`.
  Buffer<std::int32_t> size;
  Buffer<std::int32_t> liberties;  ///< Each counted once.
};

Chains find_chains(const Planes& planes);

/// For each of one colour's `chains`, its liberties counted no further than two. Far cheaper than the full count.
Buffer<std::uint8_t> liberties_up_to_two(const Components& chains, const Plane& empty);

/// The stones of those of one colour's `chains` that have no liberty.
Plane without_liberty(const Components& chains, const Plane& empty);

/// Whether every chain has a liberty.
bool is_legal(const Planes& planes);

}  // namespace twoeyes
