// Ladders: whether a chain falls to consecutive ataris, on a board of any size.
#pragma once

#include "search/fate.h"
#include "search/ladder_reader.h"
#include "search/task.h"

namespace twoeyes {

struct LadderAnswer {
  Fate fate = Fate::Unknown;
  bool is_out_of_memory = false;
  bool has_escaped = false;   ///< The target has three liberties already, or two on its own turn.
  std::optional<Point> move;  ///< `kNoPoint` is a pass, here and below.
  std::vector<Point> line;    ///< Legal moves by each side in turn. A ko's line ends as the ko is taken.
  std::optional<Color> ko_taker;
  std::vector<Point> breakers;  ///< The defender's stones that the line joins, or that help it to capture.
  std::vector<Point> first_moves;
  std::vector<std::int32_t> first_fates;  ///< The `Fate` after each.
};

/// One question, in slices. The fate is `Ko` when it changes with who may retake kos at once.
class Ladder {
 public:
  /// `terms` gives the target, the side to play and the ko.
  Ladder(GridView grid, const LadderTerms& terms, bool all_moves, std::size_t max_bytes);
  Ladder(const Ladder&) = delete;
  Ladder& operator=(const Ladder&) = delete;
  ~Ladder() = default;

  /// Reads until `nodes()` reaches `limit`. True once the answer is complete.
  bool run(std::uint64_t limit);
  [[nodiscard]] std::uint64_t nodes() const { return nodes_; }
  [[nodiscard]] const LadderAnswer& answer() const { return answer_; }

 private:
  Task inquire(bool all_moves);
  /// The fate with best play, or after `first_move`. An illegal one leaves the line empty.
  Task judge(std::optional<Point> first_move, LadderAnswer& answer);
  Task read(std::optional<Color> ko_winner, std::optional<Point> first_move);
  [[nodiscard]] bool mover_won() const { return reading_.is_caught != (terms_.to_play == defender_); }
  std::vector<Point> find_breakers(const std::vector<Point>& line);

  LadderBoard board_;
  LadderTerms terms_;
  Color defender_;
  std::size_t max_bytes_;
  std::uint64_t nodes_ = 0;
  std::uint64_t limit_ = 0;
  LadderReading reading_;  ///< Of the last `read`, as is `met_ko_`.
  bool met_ko_ = false;
  LadderAnswer answer_;
  Task task_;
};

/// By point: 1 on each chain that the opponent, moving first, catches in a ladder whoever wins the kos, else 0.
/// A chain whose ladder is not read out within `kNodesPerChain` is left unmarked.
Buffer<std::uint8_t> chains_caught_in_ladders(GridView grid);
constexpr std::uint64_t kNodesPerChain = 100'000;

}  // namespace twoeyes
