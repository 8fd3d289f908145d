// The rules of play, on a board of any size.
#pragma once

#include <vector>

#include "board/buffer.h"
#include "board/types.h"

namespace twoeyes {

/// Why a move may not be played.
enum class Refusal : std::uint8_t { None, Occupied, Ko, Suicide };

/// What a move did.
struct MoveEffect {
  bool was_suicide = false;  ///< The stones removed are the player's own.
  Point ko = kNoPoint;       ///< Where the opponent may not answer at once.
};

/// A position that moves are played on. A chain is looked at only when a move first touches it and is kept up to date
/// from then on, so one move costs the chains beside it, and a million moves cost the board once.
class Board {
 public:
  explicit Board(GridView grid);

  [[nodiscard]] GridView view() const { return {shape_, stones_.data()}; }

  /// Overwrites a point, capturing nothing.
  void set(Point point, Stone stone);

  /// Plays on an empty point whatever the rules say: captures first, then the player's chain if it has no liberty.
  MoveEffect force(Point point, Color color);

  /// The stones that the last `force` took off.
  [[nodiscard]] const std::vector<Point>& removed() const { return removed_; }

 private:
  /// The point that stands for the chain of `stone`.
  Point root_of(Point stone);
  /// How often a stone of this chain touches an empty point: zero exactly when it has no liberty.
  int breaths(Point root) { return -links_[root] - 1; }
  void add_breaths(Point root, int count) { links_[root] -= count; }
  void survey(Point first);
  void forget(Point stone);
  void remove_chain(Point first);

  Shape shape_;
  Buffer<Stone> stones_;
  /// Union-find by point: 0 if not surveyed, else the parent + 1, or at a root -1 - breaths.
  Buffer<std::int32_t> links_;
  std::vector<Point> pending_;
  std::vector<Point> removed_;
};

struct Played {
  Refusal refusal = Refusal::None;  ///< Unless it is `None`, the board is spoilt and must be thrown away.
  Point ko = kNoPoint;
};

/// Plays a move if the rules allow it. `ko` is the point that simple ko forbids, if any.
Played play(Board& board, Point point, Color color, Point ko, Rules rules);

}  // namespace twoeyes
