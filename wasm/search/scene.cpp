#include "search/scene.h"

#include <algorithm>
#include <bit>
#include <utility>

namespace twoeyes {

bool Region::has(int x, int y) const {
  return x >= 0 && y >= 0 && x < kSceneSide && y < kSceneSide && (rows_[y] >> x & 1) != 0;
}

Region Region::operator|(const Region& other) const {
  Region result = *this;
  result |= other;
  return result;
}

Region Region::operator&(const Region& other) const { return *this - (*this - other); }

Region Region::operator-(const Region& other) const {
  Region result;
  for (int y = 0; y < rows_.size(); ++y) result.rows_[y] = rows_[y] & ~other.rows_[y];
  return result;
}

void Region::operator|=(const Region& other) {
  for (int y = 0; y < rows_.size(); ++y) rows_[y] |= other.rows_[y];
}

bool Region::operator==(const Region& other) const { return rows_ == other.rows_; }

int Region::count() const {
  int count = 0;
  for (const std::uint32_t row : rows_) count += std::popcount(row);
  return count;
}

bool Region::meets(const Region& other) const { return (*this & other).any(); }

Box Region::box() const {
  Box box = {0, kSceneSide, 0, 0};
  std::uint32_t columns = 0;
  for (int y = 0; y < kSceneSide; ++y) {
    if (rows_[y] == 0) continue;
    columns |= rows_[y];
    box.top = std::min(box.top, y);
    box.bottom = y;
  }
  box.left = std::countr_zero(columns);
  box.right = static_cast<int>(std::bit_width(columns)) - 1;
  return box;
}

Region Region::moved(int dx, int dy) const {
  Region result;
  for (int y = std::max(0, dy); y < std::min(kSceneSide, kSceneSide + dy); ++y) {
    result.rows_[y] = (dx >= 0 ? rows_[y - dy] << dx : rows_[y - dy] >> -dx) & ((1U << kSceneSide) - 1);
  }
  return result;
}

Region Region::neighbors() const { return moved(1, 0) | moved(-1, 0) | moved(0, 1) | moved(0, -1); }

Region Region::grown() const { return *this | neighbors(); }

Region Region::spread(const Region& within, int steps) const {
  Region reached = *this;
  for (Region before; steps > 0 && !(reached == before); --steps) {
    before = reached;
    reached |= reached.grown() & within;
  }
  return reached;
}

Region Region::flood(const Region& within) const { return (*this & within).spread(within, kSceneSide * kSceneSide); }

Region Region::take_part() {
  const int y = box().top;
  Region part;
  part.add(std::countr_zero(rows_[y]), y);
  part = part.flood(*this);
  *this = *this - part;
  return part;
}

Bits Region::in_window(int left, int top) const {
  Bits bits;
  for (Cell cell = 0; cell < kWindow * kWindow; ++cell) {
    if (has(left + cell % kWindow, top + cell / kWindow)) bits |= Bits::of(cell);
  }
  return bits;
}

Scene::Scene(GridView grid, Point target_point, Color to_play, Point ko_point)
    : shape(grid.shape),
      center(target_point),
      defender(color_of(grid[target_point])),
      mover(to_play == defender ? kDefender : kAttacker) {
  constexpr int kPoints = kSceneSide * kSceneSide;
  const auto side_at = [&](Point point) { return grid[point] == stone_of(defender) ? kDefender : kAttacker; };
  // The board's outline counts first, so that the orientation, and with it the table, mostly lasts through a fight.
  std::array<std::uint8_t, 2 * kPoints> greatest = {};
  int standard = 0;
  for (symmetry = 0; symmetry < 8; ++symmetry) {
    std::array<std::uint8_t, 2 * kPoints> look = {};
    for (int i = 0; i < kPoints; ++i) {
      const Point point = point_at(i % kSceneSide, i / kSceneSide);
      if (point == kNoPoint) continue;
      look[i] = 1;
      look[kPoints + i] = grid[point] != Stone::Empty ? 2 + side_at(point) : point == ko_point ? 1 : 0;
    }
    if (look <= greatest) continue;
    greatest = look;
    standard = symmetry;
  }
  symmetry = standard;

  for (int i = 0; i < kPoints; ++i) {
    const int x = i % kSceneSide;
    const int y = i / kSceneSide;
    const Point point = point_at(x, y);
    if (point == kNoPoint) continue;
    board.add(x, y);
    (grid[point] == Stone::Empty ? empty : stones[side_at(point)]).add(x, y);
    for (const auto& [next_x, next_y] : {std::pair(x - 1, y), {x + 1, y}, {x, y - 1}, {x, y + 1}}) {
      if (point_at(next_x, next_y) == kNoPoint)
        edge.add(x, y);
      else if (std::min(next_x, next_y) < 0 || std::max(next_x, next_y) == kSceneSide)
        horizon.add(x, y);
    }
    if (point == ko_point) ko.add(x, y);
  }
  target.add(kSceneReach, kSceneReach);
  chain = target.flood(stones[kDefender]);
}

Point Scene::point_at(int x, int y) const {
  if ((symmetry & 4) != 0) std::swap(x, y);
  const int column = center % shape.width + (x - kSceneReach) * ((symmetry & 1) != 0 ? -1 : 1);
  const int row = center / shape.width + (y - kSceneReach) * ((symmetry & 2) != 0 ? -1 : 1);
  return column >= 0 && row >= 0 && column < shape.width && row < shape.height ? row * shape.width + column : kNoPoint;
}

Region Scene::region_of(std::span<const Point> points) const {
  Region region;
  for (const Point point : points) {
    int x = kSceneReach + (point % shape.width - center % shape.width) * ((symmetry & 1) != 0 ? -1 : 1);
    int y = kSceneReach + (point / shape.width - center / shape.width) * ((symmetry & 2) != 0 ? -1 : 1);
    if ((symmetry & 4) != 0) std::swap(x, y);
    if (board.has(x, y)) region.add(x, y);
  }
  return region;
}

std::vector<Point> Scene::points_of(const Region& region) const {
  std::vector<Point> points;
  for (int i = 0; i < kSceneSide * kSceneSide; ++i) {
    if (region.has(i % kSceneSide, i / kSceneSide)) points.push_back(point_at(i % kSceneSide, i / kSceneSide));
  }
  return points;
}

}  // namespace twoeyes
