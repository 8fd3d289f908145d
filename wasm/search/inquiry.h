// One question about a capture or a life, from the board to the answer, in slices.
#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "search/line.h"
#include "search/settled.h"
#include "search/stage.h"

namespace twoeyes {

/// Why a fate is unknown. The values are the library's, in `solve.ts`.
enum class Doubt : std::uint8_t { Budget, Memory, NotEnclosed, FrameDependent, FrameTooLarge };

struct Answer {
  Fate fate = Fate::Unknown;
  Doubt doubt = Doubt::Budget;
  std::optional<Frame> frame;
  std::optional<Point> move;  ///< `kNoPoint` is a pass, here and below.
  std::vector<Point> line;    ///< By each side in turn, from the side to move.
  Plain plain = Plain::None;
  bool seki = false;
  bool bent_four = false;
  std::optional<Side> ko_taker;
  std::vector<Point> first_moves;
  std::vector<std::int32_t> first_fates;  ///< The `Fate` after each.
};

struct Question {
  bool is_life = true;  ///< Otherwise it asks about capture.
  Rules rules;
  std::optional<Frame> frame;  ///< Overrides the automatic frame. If it has no group, one is worked out.
  bool all_moves = false;
};

class Inquiry {
 public:
  /// `table` must outlive the inquiry, and may serve others between its slices.
  Inquiry(const Scene& scene, const Question& question, Table& table);
  Inquiry(const Inquiry&) = delete;

  /// Searches until `nodes()` reaches `limit`. True once the answer is complete.
  bool run(std::uint64_t limit);

  [[nodiscard]] std::uint64_t nodes() const { return reader_.nodes(); }
  [[nodiscard]] const Scene& scene() const { return scene_; }
  /// The answer so far. All that it claims is proved; with more nodes its frame is checked and its line improves.
  [[nodiscard]] Answer answer() const;

 private:
  Task inquire();
  Task judge_life();
  Task challenge(const Frame& frame, int width, bool must_confirm, std::uint64_t effort, std::optional<Frame>& upset);
  Task judge_capture();
  Task read(const Stage& stage, Reading& reading);
  Task accept(const Reading& reading);
  Task explain();
  Task judge_first_moves();
  void publish(const Line& line);

  Scene scene_;
  Question question_;
  Reader reader_;
  Stage stage_;
  std::optional<Fight> rival_;  ///< In a chase: the same window, with what lies beyond it in the other side's favour.
  Answer answer_;
  std::optional<Doubt> doubt_ = Doubt::Budget;  ///< Why `answer_` is withheld.
  Task task_;
};

}  // namespace twoeyes
