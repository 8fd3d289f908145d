// Ladders. web/engine/ladder.ts names the results.
#include "search/ladder.h"

#include "analysis/chains.h"
#include "bindings/convert.h"
#include "bindings/handles.h"

namespace twoeyes::bindings {
namespace {

Handles<Ladder> ladders;

val open_ladder(int width, int height, const val& stones, Point target, int to_play, Point ko, bool all_moves,
                double bytes) {
  return with_grid(width, height, stones, [&](GridView grid) {
    if (!is_legal(Planes(grid))) return kIllegalPosition;
    const LadderTerms terms{target, static_cast<Color>(to_play), ko, std::nullopt, std::nullopt};
    return ladders.open(std::make_unique<Ladder>(grid, terms, all_moves, static_cast<std::size_t>(bytes)));
  });
}

bool run_ladder(int handle, double limit) { return ladders[handle].run(static_cast<std::uint64_t>(limit)); }

double ladder_nodes(int handle) { return static_cast<double>(ladders[handle].nodes()); }

/// Frees a ladder, and gives its answer so far.
val close_ladder(int handle) {
  const std::unique_ptr<Ladder> ladder = ladders.close(handle);
  const LadderAnswer& answer = ladder->answer();
  return tuple(static_cast<int>(answer.fate), answer.is_out_of_memory, answer.has_escaped,
               answer.move ? val(*answer.move) : val::null(), to_array(answer.line),
               answer.ko_taker ? static_cast<int>(*answer.ko_taker) : 0, to_array(answer.breakers),
               to_array(answer.first_moves), to_array(answer.first_fates));
}

val caught(int width, int height, const val& stones) {
  return with_grid(width, height, stones, [](GridView grid) { return to_array(chains_caught_in_ladders(grid)); });
}

}  // namespace

EMSCRIPTEN_BINDINGS(ladder) {
  emscripten::function("openLadder", &open_ladder);
  emscripten::function("runLadder", &run_ladder);
  emscripten::function("ladderNodes", &ladder_nodes);
  emscripten::function("closeLadder", &close_ladder);
  emscripten::function("caughtInLadders", &caught);
}

}  // namespace twoeyes::bindings
