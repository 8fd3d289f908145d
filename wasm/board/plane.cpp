#include "board/plane.h"

#include "board/simd.h"

namespace twoeyes {
namespace {

/// The points of `grid` that hold `stone`.
Plane pack(const Layout& layout, GridView grid, Stone stone) {
  const int area = grid.shape.area();
  return {layout, [=](int i) {
            const Stone* stones = grid.stones + i * kWordBits;
            const int remaining = area - i * kWordBits;
            Word word = 0;
            if (remaining < kWordBits) {
              for (int bit = 0; bit < remaining; ++bit) word |= Word{stones[bit] == stone} << bit;
              return word;
            }
            for (int bit = 0; bit < kWordBits; bit += 16) {
              const simd::Bytes matches = simd::load<simd::Bytes>(stones + bit) == static_cast<std::int8_t>(stone);
              word |= Word{simd::top_bits(matches)} << bit;
            }
            return word;
          }};
}

}  // namespace

Layout::Layout(Shape board)
    : shape(board),
      words((board.area() + kWordBits - 1) / kWordBits),
      margin(2 * board.width / kWordBits + 2),
      tail(~Word{0} >> (words * kWordBits - board.area())),
      has_west(words, ~Word{0}),
      has_east(words, ~Word{0}) {
  for (Point first = 0; first < board.area(); first += board.width) {
    const Point last = first + board.width - 1;
    has_west[first >> 6] &= ~(Word{1} << (first & 63));
    has_east[last >> 6] &= ~(Word{1} << (last & 63));
  }
}

Plane::Plane(const Layout& layout)
    : layout_(&layout), storage_(layout.words + 2 * layout.margin), words_(storage_.data() + layout.margin) {
  std::fill_n(storage_.data(), layout.margin, 0);
  std::fill_n(words_ + layout.words, layout.margin, 0);
}

Plane Plane::copy() const {
  return {*layout_, [&](int i) { return words_[i]; }};
}

void Plane::write_sides(int i, std::uint8_t* sides) const {
  const Word words[] = {north(i), west(i), east(i), south(i)};
  for (int bit = 0; bit < kWordBits; bit += 16) {
    simd::store(sides + bit, (simd::byte_mask(words[0] >> bit) & 1) | (simd::byte_mask(words[1] >> bit) & 2) |
                                 (simd::byte_mask(words[2] >> bit) & 4) | (simd::byte_mask(words[3] >> bit) & 8));
  }
}

int Plane::count() const {
  int total = 0;
  for (int i = 0; i < layout_->words; ++i) total += std::popcount(words_[i]);
  return total;
}

bool Plane::any() const {
  return std::any_of(words_, words_ + layout_->words, [](Word word) { return word != 0; });
}

Buffer<Point> Plane::points() const {
  Buffer<Point> list(count());
  Point* next = list.data();
  for_each([&](Point point) { *next++ = point; });
  return list;
}

Buffer<std::uint8_t> Plane::bytes(const Plane* second) const {
  Buffer<std::uint8_t> values(layout_->words * kWordBits);
  std::uint8_t* next = values.data();
  for (int i = 0, count = layout_->words; i < count; ++i) {
    const Word ones = words_[i];
    const Word twos = second != nullptr ? (*second)[i] & ~ones : 0;
    for (int bit = 0; bit < kWordBits; bit += 16, next += 16) {
      simd::store(next, (simd::byte_mask(ones >> bit) & 1) | (simd::byte_mask(twos >> bit) & 2));
    }
  }
  values.truncate(layout_->shape.area());
  return values;
}

Plane no_points(const Layout& layout) {
  return {layout, [](int) { return Word{0}; }};
}

Plane operator~(const Plane& plane) {
  return {plane.layout(), [&](int i) { return ~plane[i]; }};
}

Plane operator&(const Plane& a, const Plane& b) {
  return {a.layout(), [&](int i) { return a[i] & b[i]; }};
}

Plane operator|(const Plane& a, const Plane& b) {
  return {a.layout(), [&](int i) { return a[i] | b[i]; }};
}

Plane operator-(const Plane& a, const Plane& b) {
  return {a.layout(), [&](int i) { return a[i] & ~b[i]; }};
}

Plane touching(const Plane& a, const Plane& b) {
  return {a.layout(), [&](int i) { return a[i] & b.beside(i); }};
}

Planes::Planes(GridView grid)
    : layout(grid.shape),
      black(pack(layout, grid, Stone::Black)),
      white(pack(layout, grid, Stone::White)),
      empty(layout, [&](int i) { return ~(black[i] | white[i]); }) {}

bool holds_only_stones(GridView grid) {
  std::uint8_t largest = 0;
  for (Point point = 0; point < grid.shape.area(); ++point) {
    largest = std::max(largest, static_cast<std::uint8_t>(grid[point]));
  }
  return largest <= static_cast<std::uint8_t>(Stone::White);
}

}  // namespace twoeyes
