// Questions about capture and life. web/engine/solve.ts checks the arguments, keeps the time and names the results.
#include <algorithm>
#include <memory>

#include "analysis/chains.h"
#include "bindings/convert.h"
#include "bindings/handles.h"
#include "search/inquiry.h"

namespace twoeyes::bindings {
namespace {

/// A table that can hold all that a search of some nodes stores takes this much for each.
constexpr double kBytesPerNode = 256;

struct OpenInquiry {
  OpenInquiry(const Scene& scene, const Question& question, std::shared_ptr<Table> shared)
      : table(std::move(shared)), inquiry(scene, question, *table) {}

  std::shared_ptr<Table> table;
  Inquiry inquiry;
};

Handles<OpenInquiry> inquiries;

/// Questions on a time budget share a table. One on a node budget gets a new one, so that no earlier question can
/// change its answer. A new table is no larger than `most_nodes` can fill, since clearing it takes time too.
std::shared_ptr<Table> table_for(double bytes, double most_nodes, bool is_private) {
  static std::shared_ptr<Table> shared;
  bytes -= Prover::kBytes + sizeof(Table) + sizeof(OpenInquiry);
  const auto size = static_cast<std::size_t>(std::min(bytes, (most_nodes + 100) * kBytesPerNode));
  if (shared) {
    // A private table replaces the shared one unless it is small beside it.
    const bool stays = shared->bytes() >= (is_private ? 8.0 : 1.0) * size && shared->bytes() <= bytes;
    if (!stays) shared.reset();
  }
  if (is_private) return std::make_shared<Table>(size);
  if (!shared) shared = std::make_shared<Table>(size);
  return shared;
}

Region to_region(const Scene& scene, const val& points) {
  const auto copy = from_array<Point>(points, points["length"].as<int>());
  return scene.region_of(copy.span());
}

/// Gives a handle, or -1 if some chain has no liberty. `frame` is null or [area, escapes, group].
val open_inquiry(int width, int height, const val& stones, Point target, int to_play, Point ko, bool is_life,
                 bool suicide, const val& frame, bool all_moves, double bytes, double most_nodes,
                 bool has_node_budget) {
  return with_grid(width, height, stones, [&](GridView grid) {
    if (!is_legal(Planes(grid))) return kIllegalPosition;
    const Scene scene(grid, target, static_cast<Color>(to_play), ko);
    Question question = {is_life, {suicide}, std::nullopt, all_moves};
    if (!frame.isNull())
      question.frame = {to_region(scene, frame[0]), to_region(scene, frame[1]), to_region(scene, frame[2])};
    return inquiries.open(
        std::make_unique<OpenInquiry>(scene, question, table_for(bytes, most_nodes, has_node_budget)));
  });
}

bool run_inquiry(int handle, double limit) { return inquiries[handle].inquiry.run(static_cast<std::uint64_t>(limit)); }

double inquiry_nodes(int handle) { return static_cast<double>(inquiries[handle].inquiry.nodes()); }

/// Frees an inquiry, and gives its answer so far.
val close_inquiry(int handle) {
  const std::unique_ptr<OpenInquiry> open = inquiries.close(handle);
  const Answer answer = open->inquiry.answer();
  const auto points = [&](const Region& region) { return to_array(open->inquiry.scene().points_of(region)); };
  const auto& frame = answer.frame;
  return tuple(static_cast<int>(answer.fate), static_cast<int>(answer.doubt),
               answer.move ? val(*answer.move) : val::null(), to_array(answer.line),
               frame ? tuple(points(frame->area), points(frame->escapes), points(frame->group)) : val::null(),
               static_cast<int>(answer.plain), answer.seki, answer.bent_four,
               answer.ko_taker ? static_cast<int>(*answer.ko_taker) : -1, to_array(answer.first_moves),
               to_array(answer.first_fates));
}

}  // namespace

EMSCRIPTEN_BINDINGS(search) {
  emscripten::function("openInquiry", &open_inquiry);
  emscripten::function("runInquiry", &run_inquiry);
  emscripten::function("inquiryNodes", &inquiry_nodes);
  emscripten::function("closeInquiry", &close_inquiry);
}

}  // namespace twoeyes::bindings
