// The rules of play. web/engine/play.ts and timeline.ts check the arguments and name the results.
#include "bindings/convert.h"
#include "board/board.h"
#include "board/record.h"

namespace twoeyes::bindings {
namespace {

val play_move(int width, int height, const val& stones, Point point, int color, Point ko, bool suicide) {
  return with_grid(width, height, stones, [=](GridView grid) {
    Board board(grid);
    const Played played = point == kNoPoint ? Played{} : play(board, point, static_cast<Color>(color), ko, {suicide});
    return tuple(static_cast<int>(played.refusal), to_array(board.view()), to_array(board.removed()), played.ko);
  });
}

val play_record(int width, int height, const val& stones, const val& actions, const val& points, int count) {
  return with_grid(width, height, stones, [&](GridView grid) {
    const Record log =
        record(grid, from_array<Action, std::uint8_t>(actions, count).span(), from_array<Point>(points, count).span());
    return tuple(to_array(log.changes), to_array(log.ends), to_array(log.kos), to_array(log.removed),
                 to_array(log.breaches));
  });
}

}  // namespace

EMSCRIPTEN_BINDINGS(play) {
  emscripten::function("play", &play_move);
  emscripten::function("record", &play_record);
}

}  // namespace twoeyes::bindings
