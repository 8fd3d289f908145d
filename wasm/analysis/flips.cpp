#include "analysis/flips.h"

#include <array>
#include <utility>

#include "analysis/chains.h"
#include "board/simd.h"

namespace twoeyes {
namespace {

/// Counts, for each white stone of a chain with a liberty, the stones that reach a liberty only through it.
///
/// Think of every stone that touches an empty point as tied to one root. What a stone cuts off from the root is then
/// found by a depth-first search with low links, and that search need only enter the inner stones, which touch none.
class CutSearch {
 public:
  /// `cuts` is by point. The search keeps its marks there too.
  CutSearch(const Plane& living, const Plane& inner, std::int32_t* cuts)
      : cuts_(cuts), sides_(living.layout().words * kWordBits), path_(inner.count() + 1) {
    const int width = living.layout().shape.width;
    steps_ = {-width, -1, 1, width};
    for (int i = 0; i < living.layout().words; ++i) {
      if (living[i] == 0) continue;
      living.write_sides(i, &sides_[i * kWordBits]);
      for (int bit = 0; bit < kWordBits; bit += 4) {
        simd::store(cuts + i * kWordBits + bit, simd::int_mask(inner[i] >> bit) & kUnseen);
      }
    }
  }

  /// Searches the inner stones that hang on `start`, which touches an empty point.
  void search_from(Point start) {
    Step* top = path_.data();
    Step step = enter(start);
    while (true) {
      if (step.sides != 0) {
        const Point next = step.point + steps_[std::countr_zero(step.sides)];
        const unsigned back = 8U >> std::countr_zero(step.sides);
        step.sides &= step.sides - 1;
        if (const int mark = cuts_[next]; mark == kUnseen) {
          *top++ = step;
          step = enter(next);
          step.sides &= ~back;
        } else {
          step.low = std::min(step.low, mark);
        }
        continue;
      }
      const int entered = cuts_[step.point];
      const int low = step.low;
      cuts_[step.point] = kDone + step.cut;
      if (top == path_.data()) return;
      step = *--top;
      step.cut += low >= cuts_[step.point] ? clock_ - entered + 1 : 0;
      step.low = std::min(step.low, low);
    }
  }

  /// Marks are 0 for a stone tied to the root, then the times of entry, then `kDone` plus the answer. A finished stone
  /// is seen again only by those above it in the search, to which any later time means the same.
  static constexpr int kDone = 1 << 28;

 private:
  static constexpr int kUnseen = -1;

  struct Step {
    Point point;
    unsigned sides;  ///< The neighbours not yet looked at.
    int low;
    int cut;
  };

  Step enter(Point point) {
    cuts_[point] = ++clock_;
    return {point, sides_[point], clock_, 0};
  }

  std::int32_t* cuts_;
  Buffer<std::uint8_t> sides_;
  Buffer<Step> path_;
  std::array<int, 4> steps_{};
  int clock_ = 0;
};

/// A black stone that turns white and has a liberty gives it to the chains beside it that had none.
void revive(const Plane& revivers, const Plane& dead, Buffer<std::int32_t>& counts) {
  if (!revivers.any()) return;
  const Components chains(dead);
  Buffer<int> sizes(chains.count(), 0);
  chains.for_each(dead, [&](int chain, Point) { ++sizes[chain]; });
  Buffer<Point> counted_for(chains.count(), kNoPoint);
  revivers.for_each([&](Point stone) {
    dead.layout().shape.for_each_neighbor(stone, [&](Point next) {
      if (!dead.contains(next)) return;
      const int chain = chains.at(next);
      if (std::exchange(counted_for[chain], stone) != stone) counts[stone] -= sizes[chain];
    });
  });
}

}  // namespace

Buffer<std::int32_t> flip_counts(const Planes& planes) {
  const Layout& layout = planes.layout;
  const Plane dead = without_liberty(Components(planes.white), planes.empty);
  const Plane living = planes.white - dead;
  const Plane outer = touching(living, planes.empty);
  const Plane inner = living - outer;
  const Plane starts = touching(outer, inner);

  Buffer<std::int32_t> counts(layout.words * kWordBits);
  if (starts.any()) {
    CutSearch search(living, inner, counts.data());
    starts.for_each([&](Point start) { search.search_from(start); });
  }

  // Flipped, a dead stone is one fewer, and a black one with no way to a liberty is one more.
  const Plane rescuers = touching(planes.black, planes.empty | living);
  const int total = dead.count();
  for (int i = 0; i < layout.words; ++i) {
    const Word searched = inner[i] | starts[i];
    const Word smothered = planes.black[i] & ~rescuers[i];
    const Word lifeless = dead[i];
    const Word empty = planes.empty[i];
    std::int32_t* out = &counts[i * kWordBits];
    if ((searched | smothered | lifeless) == 0) {
      for (int bit = 0; bit < kWordBits; bit += 4) simd::store(out + bit, total | simd::int_mask(empty >> bit));
      continue;
    }
    for (int bit = 0; bit < kWordBits; bit += 4) {
      const simd::Ints cut = (simd::load<simd::Ints>(out + bit) ^ CutSearch::kDone) & simd::int_mask(searched >> bit);
      const simd::Ints count = total + cut - simd::int_mask(smothered >> bit) + simd::int_mask(lifeless >> bit);
      simd::store(out + bit, count | simd::int_mask(empty >> bit));
    }
  }
  if (total > 0) revive(touching(rescuers, dead), dead, counts);
  counts.truncate(layout.shape.area());
  return counts;
}

}  // namespace twoeyes
