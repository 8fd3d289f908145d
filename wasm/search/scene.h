// The part of a board around a target, in which frames are worked out.
#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "board/types.h"
#include "search/fight.h"

namespace twoeyes {

/// How far a scene reaches from its target in each direction: as far as any window that holds the target.
constexpr int kSceneReach = kWindow - 1;
constexpr int kSceneSide = 2 * kSceneReach + 1;

/// The bounds of a set, inclusive.
struct Box {
  int left, top, right, bottom;
};

/// A set of points of a scene. It serves once a question, so it is built for small code, not for speed.
class Region {
 public:
  void add(int x, int y) { rows_[y] |= 1U << x; }
  /// False outside the scene.
  [[nodiscard]] bool has(int x, int y) const;

  Region operator|(const Region& other) const;
  Region operator&(const Region& other) const;
  /// The points that are not in `other`.
  Region operator-(const Region& other) const;
  void operator|=(const Region& other);
  bool operator==(const Region& other) const;

  [[nodiscard]] int count() const;
  [[nodiscard]] bool any() const { return count() > 0; }
  [[nodiscard]] bool meets(const Region& other) const;
  /// The bounds of a set that is not empty.
  [[nodiscard]] Box box() const;

  [[nodiscard]] Region moved(int dx, int dy) const;
  /// The points that share a line with one of the set.
  [[nodiscard]] Region neighbors() const;
  /// The set and its neighbours.
  [[nodiscard]] Region grown() const;
  /// The set and the points of `within` that it reaches in at most `steps` steps through `within`.
  [[nodiscard]] Region spread(const Region& within, int steps) const;
  /// The connected parts of `within` that hold a point of this set.
  [[nodiscard]] Region flood(const Region& within) const;
  /// Removes one connected part, and returns it.
  Region take_part();

  /// The part of the set in the window whose top left point is given.
  [[nodiscard]] Bits in_window(int left, int top) const;

 private:
  std::array<std::uint32_t, kSceneSide + 1> rows_ = {};
};

/// A position as seen from its target, which is at the centre, with the sides named by their roles. It is turned to a
/// standard orientation, so that positions which differ by a symmetry are searched alike, node for node.
struct Scene {
  /// `target` is a stone of `grid`.
  Scene(GridView grid, Point target, Color to_play, Point ko);

  /// The points of the board as a set. Those outside the scene are left out.
  [[nodiscard]] Region region_of(std::span<const Point> points) const;
  [[nodiscard]] std::vector<Point> points_of(const Region& region) const;
  /// `kNoPoint` off the board.
  [[nodiscard]] Point point_at(int x, int y) const;

  [[nodiscard]] Region liberties(const Region& chains) const { return chains.grown() & empty; }
  /// The chains of `side` that have a stone on or beside one of `points`.
  [[nodiscard]] Region chains_at(Side side, const Region& points) const { return points.grown().flood(stones[side]); }

  Shape shape;
  Point center;
  int symmetry = 0;  ///< From the scene to the board: bit 2 swaps the axes, then bits 0 and 1 mirror them.
  Color defender;
  Side mover;
  Region board;
  Region edge;     ///< The first line of the board.
  Region horizon;  ///< The points with a neighbour on the board but outside the scene.
  Region empty;
  std::array<Region, 2> stones;
  Region target;  ///< The stone that was asked about.
  Region chain;   ///< Its chain.
  Region ko;
};

}  // namespace twoeyes
