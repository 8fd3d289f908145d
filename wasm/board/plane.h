// Sets of points as bit planes: 64 points a word.
#pragma once

#include <bit>
#include <cstdint>

#include "board/buffer.h"
#include "board/types.h"

namespace twoeyes {

using Word = std::uint64_t;
constexpr int kWordBits = 64;

/// The bits up to and including the lowest one that is set.
constexpr Word through_lowest(Word bits) { return bits ^ (bits - 1); }

/// What all planes of one board share. Bit `p` is point `p`: rows are not padded, so a thin board wastes nothing.
struct Layout {
  explicit Layout(Shape board);

  Shape shape;
  int words;
  int margin;             ///< Empty words before and after a plane, so that looking two rows away needs no test.
  Word tail;              ///< The points of the last word.
  Buffer<Word> has_west;  ///< Points off the first column.
  Buffer<Word> has_east;  ///< Points off the last column.
};

/// A set of points. It must not outlive its layout.
class Plane {
 public:
  /// The plane whose word `i` is `word_at(i)`, asked in ascending order. Bits past the last point are dropped.
  template <class WordAt>
  Plane(const Layout& layout, WordAt word_at) : Plane(layout) {
    Word* __restrict words = words_;
    for (int i = 0, count = layout.words; i < count; ++i) words[i] = word_at(i);
    words[layout.words - 1] &= layout.tail;
  }

  [[nodiscard]] Plane copy() const;

  [[nodiscard]] const Layout& layout() const { return *layout_; }
  Word operator[](int i) const { return words_[i]; }
  [[nodiscard]] bool contains(Point point) const { return (words_[point >> 6] >> (point & 63) & 1) != 0; }

  /// The points `p` of word `i` for which `p + offset` is in the set. It wraps round the sides of the board.
  [[nodiscard]] Word shifted(int i, int offset) const {
    const Word* pair = words_ + i + (offset >> 6);
    return pair[0] >> (offset & 63) | pair[1] << 1 << (~offset & 63);
  }

  /// The points of word `i` whose neighbour on that side is in the set.
  [[nodiscard]] Word north(int i) const { return shifted(i, -layout_->shape.width); }
  [[nodiscard]] Word south(int i) const { return shifted(i, layout_->shape.width); }
  [[nodiscard]] Word west(int i) const { return shifted(i, -1) & layout_->has_west[i]; }
  [[nodiscard]] Word east(int i) const { return shifted(i, 1) & layout_->has_east[i]; }
  [[nodiscard]] Word beside(int i) const { return north(i) | south(i) | west(i) | east(i); }

  /// Writes a byte for each point of word `i`: 1, 2, 4 and 8 for its north, west, east and south neighbour in the set.
  void write_sides(int i, std::uint8_t* sides) const;

  [[nodiscard]] int count() const;
  [[nodiscard]] bool any() const;

  /// Calls `visit` with each point, in ascending order.
  template <class Visit>
  void for_each(Visit visit) const {
    for (int i = 0; i < layout_->words; ++i) {
      for (Word bits = words_[i]; bits != 0; bits &= bits - 1) visit(i * kWordBits + std::countr_zero(bits));
    }
  }

  /// The points in ascending order.
  [[nodiscard]] Buffer<Point> points() const;
  /// One byte a point: 1 in this set, else 2 in `second` if there is one, else 0.
  [[nodiscard]] Buffer<std::uint8_t> bytes(const Plane* second = nullptr) const;

 private:
  explicit Plane(const Layout& layout);

  const Layout* layout_;
  Buffer<Word> storage_;
  Word* words_;
};

Plane no_points(const Layout& layout);
Plane operator~(const Plane& plane);
Plane operator&(const Plane& a, const Plane& b);
Plane operator|(const Plane& a, const Plane& b);
/// The points of `a` that are not in `b`.
Plane operator-(const Plane& a, const Plane& b);
/// The points of `a` that have a neighbour in `b`.
Plane touching(const Plane& a, const Plane& b);

/// A position as bit planes.
struct Planes {
  explicit Planes(GridView grid);
  Planes(const Planes&) = delete;  // The planes point at `layout`.
  Planes& operator=(const Planes&) = delete;

  [[nodiscard]] const Plane& of(Color color) const { return color == Color::Black ? black : white; }

  Layout layout;
  Plane black;
  Plane white;
  Plane empty;
};

/// Whether every byte is a `Stone`. Everything else in the engine assumes so.
bool holds_only_stones(GridView grid);

}  // namespace twoeyes
