#include "board/board.h"

#include <cassert>
#include <utility>

namespace twoeyes {

Board::Board(GridView grid) : shape_(grid.shape), stones_(shape_.area()), links_(shape_.area(), 0) {
  std::copy_n(grid.stones, shape_.area(), stones_.data());
}

void Board::set(Point point, Stone stone) {
  forget(point);
  shape_.for_each_neighbor(point, [&](Point next) { forget(next); });
  stones_[point] = stone;
}

MoveEffect Board::force(Point point, Color color) {
  assert(stones_[point] == Stone::Empty);
  const Stone own = stone_of(color);
  removed_.clear();

  int open_sides = 0;
  shape_.for_each_neighbor(point, [&](Point next) {
    if (stones_[next] == Stone::Empty) {
      ++open_sides;
    } else {
      add_breaths(root_of(next), -1);
    }
  });
  stones_[point] = own;
  links_[point] = -1 - open_sides;

  bool is_alone = true;
  shape_.for_each_neighbor(point, [&](Point next) {
    if (stones_[next] != own) return;
    is_alone = false;
    const Point mine = root_of(point);
    const Point theirs = root_of(next);
    if (mine == theirs) return;
    add_breaths(theirs, breaths(mine));
    links_[mine] = theirs + 1;
  });
  shape_.for_each_neighbor(point, [&](Point next) {
    if (stones_[next] == stone_of(opponent(color)) && breaths(root_of(next)) == 0) remove_chain(next);
  });

  if (breaths(root_of(point)) == 0) {
    remove_chain(point);
    return {.was_suicide = true};
  }
  return {.ko = is_alone && open_sides == 0 && removed_.size() == 1 ? removed_[0] : kNoPoint};
}

Point Board::root_of(Point stone) {
  if (links_[stone] == 0) survey(stone);
  Point root = stone;
  while (links_[root] > 0) root = links_[root] - 1;
  while (stone != root) stone = std::exchange(links_[stone], root + 1) - 1;
  return root;
}

void Board::survey(Point first) {
  links_[first] = -1;
  for (pending_.push_back(first); !pending_.empty();) {
    const Point point = pending_.back();
    pending_.pop_back();
    shape_.for_each_neighbor(point, [&](Point next) {
      if (stones_[next] == Stone::Empty) add_breaths(first, 1);
      if (stones_[next] != stones_[first] || links_[next] != 0) return;
      links_[next] = first + 1;
      pending_.push_back(next);
    });
  }
}

void Board::forget(Point stone) {
  if (links_[stone] == 0) return;
  links_[stone] = 0;
  for (pending_.push_back(stone); !pending_.empty();) {
    const Point point = pending_.back();
    pending_.pop_back();
    shape_.for_each_neighbor(point, [&](Point next) {
      if (stones_[next] == stones_[stone] && std::exchange(links_[next], 0) != 0) pending_.push_back(next);
    });
  }
}

void Board::remove_chain(Point first) {
  const Stone taken = stones_[first];
  const auto lift = [&](Point point) {
    stones_[point] = Stone::Empty;
    links_[point] = 0;
    removed_.push_back(point);
  };
  std::size_t done = removed_.size();
  for (lift(first); done < removed_.size(); ++done) {
    shape_.for_each_neighbor(removed_[done], [&](Point next) {
      if (stones_[next] == taken) {
        lift(next);
      } else if (links_[next] != 0) {
        add_breaths(root_of(next), 1);
      }
    });
  }
}

Played play(Board& board, Point point, Color color, Point ko, Rules rules) {
  if (board.view()[point] != Stone::Empty) return {Refusal::Occupied};
  if (point == ko) return {Refusal::Ko};
  const MoveEffect effect = board.force(point, color);
  return {effect.was_suicide && !rules.suicide ? Refusal::Suicide : Refusal::None, effect.ko};
}

}  // namespace twoeyes
