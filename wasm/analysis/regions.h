// One colour's chains, the regions between them, and which region is vital to which chain.
#pragma once

#include "analysis/components.h"
#include "board/simd.h"

namespace twoeyes {

/// A region is a connected set of points without a defender's stone. It is vital to a chain if it holds an empty point
/// and all its empty points touch that chain; where suicide is allowed, all its points must.
class Regions {
 public:
  Regions(const Planes& planes, Color defender, Rules rules);

  [[nodiscard]] const Components& chains() const { return chains_; }
  [[nodiscard]] const Components& regions() const { return regions_; }

  /// The vital regions, in ascending order.
  [[nodiscard]] std::span<const int> vital() const { return vital_.span(); }

  /// The chains that a vital region is vital to: at most the four round one point. An unused lane `i` holds `-1 - i`,
  /// so that counting over all four into an array with `kSpare` slots in front needs no branch.
  [[nodiscard]] const simd::Ints& dependents(int region) const { return dependents_[region]; }
  static constexpr int kSpare = 4;

  /// Calls `visit` with each chain that a vital region is vital to.
  template <class Visit>
  void for_each_dependent(int region, Visit visit) const {
    for (int lane = 0; lane < 4; ++lane) {
      if (const int chain = dependents_[region][lane]; chain >= 0) visit(chain);
    }
  }

  /// Calls `visit(region, chain)` at least once for each pair that touch, where one of `region_points` meets one of
  /// `stones`. Both must be whole components.
  template <class Visit>
  void for_each_wall(const Plane& region_points, const Plane& stones, Visit visit) const {
    const int width = stones.layout().shape.width;
    for (const int offset : {-width, -1, 1, width}) {
      regions_.for_each(wall_starts(region_points, stones, offset),
                        [&](int region, Point point) { visit(region, chains_.at(point + offset)); });
    }
  }

 private:
  enum State : std::uint8_t { kUnseen, kVital, kNotVital };

  static Plane wall_starts(const Plane& region_points, const Plane& stones, int offset);
  void find_dependents(const Plane& tested);

  Components chains_;
  Components regions_;
  Buffer<std::uint8_t> states_;
  Buffer<simd::Ints> dependents_;
  Buffer<int> vital_;
};

/// For each of `regions`: 1 if it holds no empty point, being just an attacker's chain without a liberty, else 0.
Buffer<std::uint8_t> without_empty_point(const Components& regions, const Plane& attackers, const Plane& empty);

}  // namespace twoeyes
