// Plays a whole record of moves and edits, and keeps what each one changed.
#pragma once

#include <span>
#include <vector>

#include "board/types.h"

namespace twoeyes {

/// The first three overwrite a point, and have the values of `Stone`.
enum class Action : std::uint8_t { Erase, AddBlack, AddWhite, PlayBlack, PlayWhite };

/// Bits that say which rules a move broke.
enum Breach : std::uint8_t { kOnStone = 1, kSuicide = 2 };

/// All but `changes` have one entry for each action.
struct Record {
  /// `point << 2 | (old stone ^ new stone)`, so that applying a change again undoes it.
  std::vector<std::int32_t> changes;
  std::vector<std::int32_t> ends;  ///< Where the action's changes end.
  std::vector<Point> kos;
  std::vector<std::int32_t> removed;  ///< The stones that the action took off.
  std::vector<std::uint8_t> breaches;
};

/// Plays as a game record must be played: a move on a stone replaces it, and a suicide removes its own chain.
Record record(GridView start, std::span<const Action> actions, std::span<const Point> points);

}  // namespace twoeyes
