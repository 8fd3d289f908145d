#include "board/record.h"

#include "board/board.h"

namespace twoeyes {

Record record(GridView start, std::span<const Action> actions, std::span<const Point> points) {
  const std::size_t count = actions.size();
  Record log{.changes = {},
             .ends = std::vector<std::int32_t>(count),
             .kos = std::vector<Point>(count, kNoPoint),
             .removed = std::vector<std::int32_t>(count),
             .breaches = std::vector<std::uint8_t>(count)};
  const auto note = [&](Point point, Stone before, Stone after) {
    log.changes.push_back(point << 2 | (static_cast<int>(before) ^ static_cast<int>(after)));
  };

  Board board(start);
  for (std::size_t i = 0; i < count; ++i) {
    const Point point = points[i];
    const Stone before = board.view()[point];
    if (actions[i] < Action::PlayBlack) {
      board.set(point, static_cast<Stone>(actions[i]));
      note(point, before, board.view()[point]);
    } else {
      const Color color = actions[i] == Action::PlayBlack ? Color::Black : Color::White;
      if (before != Stone::Empty) board.set(point, Stone::Empty);
      const MoveEffect effect = board.force(point, color);
      note(point, before, stone_of(color));
      const Stone taken = stone_of(effect.was_suicide ? color : opponent(color));
      for (const Point stone : board.removed()) note(stone, taken, Stone::Empty);
      log.kos[i] = effect.ko;
      log.removed[i] = static_cast<int>(board.removed().size());
      log.breaches[i] = (before != Stone::Empty ? kOnStone : 0) | (effect.was_suicide ? kSuicide : 0);
    }
    log.ends[i] = static_cast<int>(log.changes.size());
  }
  return log;
}

}  // namespace twoeyes
