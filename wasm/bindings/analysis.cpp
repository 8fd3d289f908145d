// The whole-board calls. web/engine/analysis.ts checks their arguments and names their results.
#include "analysis/capture_sequence.h"
#include "analysis/chains.h"
#include "analysis/explanation.h"
#include "analysis/flips.h"
#include "analysis/summary.h"
#include "bindings/convert.h"

namespace twoeyes::bindings {
namespace {

val to_val(const Chains& chains) {
  return tuple(to_array(chains.chain_at), to_array(chains.color), to_array(chains.size), to_array(chains.liberties));
}

val to_val(const Summary& summary) {
  return tuple(summary.stones, summary.chains, summary.chains_in_atari, summary.stones_without_liberty,
               summary.pass_alive_stones);
}

/// Null for a mask of zeros, which JavaScript makes without touching its memory.
val to_mask(const Plane& points) { return points.any() ? to_array(points.bytes()) : val::null(); }

val chains(int width, int height, const val& stones) {
  return with_grid(width, height, stones, [](GridView grid) { return to_val(find_chains(Planes(grid))); });
}

val summary(int width, int height, const val& stones, bool suicide) {
  return with_grid(width, height, stones, [=](GridView grid) {
    const Planes planes(grid);
    return tuple(to_val(summarize(planes, Color::Black, {suicide})),
                 to_val(summarize(planes, Color::White, {suicide})));
  });
}

val pass_alive(int width, int height, const val& stones, int color, bool suicide) {
  return with_grid(width, height, stones, [=](GridView grid) {
    const Planes planes(grid);
    const Benson benson(planes, static_cast<Color>(color), {suicide});
    const Plane alive = benson.stones();
    return tuple(to_mask(alive), to_mask(benson.territory(alive)));
  });
}

val capturable_stones(int width, int height, const val& stones, int color, bool suicide) {
  return with_grid(width, height, stones, [=](GridView grid) {
    const Planes planes(grid);
    const Benson benson(planes, static_cast<Color>(color), {suicide});
    return benson.chains().members().count() - benson.stones().count();
  });
}

val analyze(int width, int height, const val& stones, bool suicide) {
  return with_grid(width, height, stones, [=](GridView grid) {
    const Planes planes(grid);
    const Verdict black = judge(planes, Color::Black, {suicide});
    const Verdict white = judge(planes, Color::White, {suicide});
    return tuple(tuple(to_val(black.summary), to_val(white.summary)), to_val(find_chains(planes)),
                 to_array((black.alive | white.alive).bytes()), to_array(black.territory.bytes(&white.territory)));
  });
}

val captures(int width, int height, const val& stones, int color, bool suicide) {
  return with_grid(width, height, stones, [=](GridView grid) {
    return to_array(capture_sequence(grid, static_cast<Color>(color), {suicide}));
  });
}

val lift(int width, int height, const val& stones) {
  return with_grid(width, height, stones, [](GridView grid) {
    return to_array(GridView{grid.shape, lift_chains_without_liberty(grid).data()});
  });
}

val flips(int width, int height, const val& stones) {
  return with_grid(width, height, stones, [](GridView grid) { return to_array(flip_counts(Planes(grid))); });
}

val explanation(int width, int height, const val& stones, Point stone, bool suicide) {
  return with_grid(width, height, stones, [=](GridView grid) {
    const Planes planes(grid);
    const Explanation why = explain(planes, stone, {suicide});
    const auto list = [](const Plane& plane) { return to_array(plane.points()); };
    val vital = val::array();
    for (int i = 0; i < why.vital_regions.size(); ++i) vital.set(i, list(why.vital_regions[i]));
    return tuple(list(why.stones), list(why.liberties), why.pass_alive, vital, list(why.supporters),
                 list(why.lost_regions), list(why.weak_walls));
  });
}

}  // namespace

EMSCRIPTEN_BINDINGS(analysis) {
  emscripten::function("chains", &chains);
  emscripten::function("summary", &summary);
  emscripten::function("passAlive", &pass_alive);
  emscripten::function("capturableStones", &capturable_stones);
  emscripten::function("analyze", &analyze);
  emscripten::function("captureSequence", &captures);
  emscripten::function("lift", &lift);
  emscripten::function("flips", &flips);
  emscripten::function("explain", &explanation);
}

}  // namespace twoeyes::bindings
