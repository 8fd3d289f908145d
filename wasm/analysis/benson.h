// Benson's test: which chains no run of attacker's moves can capture.
#pragma once

#include "analysis/regions.h"

namespace twoeyes {

/// Drops each chain that has fewer than two vital regions walled only by chains still kept. A dropped chain opens its
/// regions, and each region is opened once, so the time is linear.
class Benson {
 public:
  Benson(const Planes& planes, Color defender, Rules rules);

  [[nodiscard]] const Regions& regions() const { return regions_; }
  [[nodiscard]] const Components& chains() const { return regions_.chains(); }

  [[nodiscard]] bool is_alive(int chain) const { return eyes_[chain + Regions::kSpare] >= 2; }
  /// The chains that are not pass-alive, in an order in which they can be captured.
  [[nodiscard]] std::span<const int> dropped() const { return dropped_.span(); }
  /// The place in `dropped` of the first chain to open a region, or `kNever`. Known only for regions that are vital to
  /// a chain with two or more of them.
  [[nodiscard]] int opened_by(int region) const { return opened_by_.size() == 0 ? kNever : opened_by_[region]; }
  static constexpr int kNever = 1 << 30;

  /// The pass-alive stones.
  [[nodiscard]] Plane stones() const;
  /// The regions that hold an empty point, touch only `stones()`, and have at most one point that touches none.
  [[nodiscard]] Plane territory(const Plane& alive) const;

 private:
  /// Follows the first `count` drops to the end, and returns how many there are then.
  int cascade(int count);

  const Planes& planes_;
  Color defender_;
  Regions regions_;
  Buffer<int> eyes_;  ///< After the spare slots, by chain: its vital regions that are not open.
  Buffer<int> dropped_;
  Buffer<int> opened_by_;
};

}  // namespace twoeyes
