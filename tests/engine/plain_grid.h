// A board for tests, whose chains are found by flooding.
#pragma once

#include <algorithm>
#include <random>
#include <string>
#include <string_view>
#include <vector>

#include "board/types.h"

namespace twoeyes {

struct PlainChain {
  std::vector<Point> stones;
  std::vector<Point> liberties;
};

struct PlainGrid {
  static constexpr std::string_view kSymbols = ".XO";

  explicit PlainGrid(Shape size) : shape(size), stones(size.area()) {}

  /// From a diagram with slashes between its rows.
  explicit PlainGrid(std::string_view rows) {
    for (const char symbol : rows) {
      if (symbol != ' ' && symbol != '/') stones.push_back(static_cast<Stone>(kSymbols.find(symbol)));
    }
    shape.height = 1 + static_cast<int>(std::count(rows.begin(), rows.end(), '/'));
    shape.width = static_cast<int>(stones.size()) / shape.height;
  }

  [[nodiscard]] GridView view() const { return {shape, stones.data()}; }

  [[nodiscard]] std::string drawn() const {
    std::string text;
    for (Point point = 0; point < shape.area(); ++point) {
      if (point % shape.width == 0) text += '\n';
      text += kSymbols[static_cast<int>(stones[point])];
    }
    return text;
  }

  [[nodiscard]] std::vector<PlainChain> chains() const {
    std::vector<PlainChain> found;
    std::vector<Point> reached_from(stones.size(), kNoPoint);
    for (Point first = 0; first < shape.area(); ++first) {
      if (stones[first] == Stone::Empty || reached_from[first] != kNoPoint) continue;
      PlainChain chain{{first}, {}};
      reached_from[first] = first;
      for (int i = 0; i < chain.stones.size(); ++i) {
        shape.for_each_neighbor(chain.stones[i], [&](Point next) {
          if (reached_from[next] == first || (stones[next] != Stone::Empty && stones[next] != stones[first])) return;
          reached_from[next] = first;
          (stones[next] == Stone::Empty ? chain.liberties : chain.stones).push_back(next);
        });
      }
      found.push_back(chain);
    }
    return found;
  }

  [[nodiscard]] int without_liberty(Stone stone) const {
    int count = 0;
    for (const PlainChain& chain : chains()) {
      if (chain.liberties.empty() && stones[chain.stones[0]] == stone) count += static_cast<int>(chain.stones.size());
    }
    return count;
  }

  Shape shape;
  std::vector<Stone> stones;
};

/// Seeded boards with sides round each word and vector boundary, single rows and columns among them.
inline std::vector<PlainGrid> random_grids() {
  std::mt19937 dice(19);
  std::vector<PlainGrid> grids;
  for (const int length : {1, 2, 3, 7, 15, 16, 17, 63, 64, 65, 127, 128, 129}) {
    for (const int breadth : {1, 2, 5, 8}) {
      for (const std::string_view bag : {".XO", "..XXXXX", "...XXXXXXXXXXO", ".XXOOOOOOO"}) {
        for (const Shape shape : {Shape{length, breadth}, Shape{breadth, length}}) {
          for (Stone& stone : grids.emplace_back(shape).stones) {
            stone = static_cast<Stone>(PlainGrid::kSymbols.find(bag[dice() % bag.size()]));
          }
        }
      }
    }
  }
  return grids;
}

}  // namespace twoeyes
