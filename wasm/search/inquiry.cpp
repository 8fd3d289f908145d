#include "search/inquiry.h"

namespace twoeyes {
namespace {

/// The nodes that these may take however quick the verdict was: the check that comes before a verdict is given, the
/// one that may still take it back, and the main line.
constexpr std::uint64_t kCheckNodes = 20'000;
constexpr std::uint64_t kDeepCheckNodes = 150'000;
constexpr std::uint64_t kLineNodes = 10'000;

}  // namespace

Inquiry::Inquiry(const Scene& scene, const Question& question, Table& table)
    : scene_(scene), question_(question), reader_(table), task_(inquire()) {}

bool Inquiry::run(std::uint64_t limit) {
  reader_.pause_at(limit);
  return task_.resume();
}

Answer Inquiry::answer() const {
  if (!doubt_) return answer_;
  Answer withheld;
  withheld.doubt = *doubt_;
  withheld.frame = answer_.frame;
  return withheld;
}

Task Inquiry::inquire() {
  const Task judgement = question_.is_life ? judge_life() : judge_capture();
  co_await judgement;
  if (!doubt_ && question_.all_moves && stage_.fight.board.any()) co_await judge_first_moves();
}

/// Reads the fair frame, and then frames that lean against the winner. If one differs, it tries the next width.
Task Inquiry::judge_life() {
  const bool is_given = question_.frame.has_value();
  Frame frame = question_.frame ? *question_.frame : life_frame(scene_, 0, Lean::Neither);
  // Only a frame that a person drew is refused. One from an earlier answer may just have been outgrown.
  const bool is_drawn = !frame.group.any();
  if (is_drawn) frame = complete(scene_, frame);
  for (int width = 0; width < kWidths; ++width) {
    const auto stage = stage_life(scene_, frame, question_.rules);
    if (!stage) {
      doubt_ = is_drawn ? Doubt::FrameTooLarge : width == 0 ? Doubt::NotEnclosed : Doubt::FrameDependent;
      co_return;
    }
    frame.area = stage->area;
    answer_.frame = frame;
    Reading reading;
    co_await read(*stage, reading);
    if (reading.fate == Fate::Unknown) co_return;
    co_await accept(reading);

    std::optional<Frame> upset;
    // An escape is only taken to be life, and a verdict that has been upset once is in doubt.
    if (!is_given) co_await challenge(frame, width, frame.escapes.any() || width > 0, kCheckNodes + nodes(), upset);
    if (!upset) {
      doubt_.reset();
      co_await explain();
      if (!is_given && width == 0 && reading.fate != Fate::Lives)
        co_await challenge(frame, 1, false, kDeepCheckNodes + nodes(), upset);
      if (!upset) co_return;
    }
    const bool is_open = !is_enclosed(scene_);
    doubt_ = is_open ? Doubt::NotEnclosed : Doubt::FrameDependent;
    if (is_open) co_return;
    // A larger frame with no escape takes less for granted, so it is the better one.
    frame = upset->escapes.any() || reading.fate == Fate::Lives ? life_frame(scene_, 1, Lean::Neither) : *upset;
  }
}

/// Gives each side that has not won the benefit of the doubt. `upset` is the frame in which it then does better: wins
/// at all, or wins a ko outright. Unless the verdict must be confirmed, each search ends after `effort` nodes.
Task Inquiry::challenge(const Frame& frame, int width, bool must_confirm, std::uint64_t effort,
                        std::optional<Frame>& upset) {
  for (const Side side : {kAttacker, kDefender}) {
    // Without escapes, all that a frame takes for granted is in the attacker's favour.
    if (answer_.fate == win_for(side) || (side == kAttacker && !frame.escapes.any())) continue;
    const Frame leaning = life_frame(scene_, width, side == kAttacker ? Lean::Attacker : Lean::Defender);
    const auto stage = stage_life(scene_, leaning, question_.rules);
    if (!stage) continue;
    // Friendly stones behind a weak wall often decide a fight, so they are never left unread.
    const bool has_friends =
        width == 0 && scene_.stones[kDefender].meets((leaning.area | leaning.escapes) - frame.area);
    if (must_confirm || has_friends)
      reader_.allow_all();
    else
      reader_.allow(effort);
    co_await reader_.try_win(stage->fight, stage->state, side, answer_.fate == Fate::Ko ? -kThreats : kThreats);
    if (!reader_.is_won()) continue;
    upset = leaning;
    co_return;
  }
}

/// A side wins a chase only if it does so when all that lies beyond the window suits the other. If neither does, and
/// it is not a ko both ways, the window is moved.
Task Inquiry::judge_capture() {
  const Frame frame = question_.frame ? *question_.frame : capture_frame(scene_);
  answer_.frame = frame;
  if (scene_.liberties(scene_.chain).count() >= kEnoughLiberties) {
    answer_.fate = Fate::Lives;
    answer_.plain = Plain::Escaped;
    if (scene_.mover == kDefender) answer_.move = kNoPoint;
    doubt_.reset();
    co_return;
  }
  for (int placement = 0; placement < kPlacements; ++placement) {
    // The side to move usually wins, so the odds are first against it.
    const auto first = stage_capture(scene_, frame, question_.rules, placement, other(scene_.mover));
    const auto second = stage_capture(scene_, frame, question_.rules, placement, scene_.mover);
    if (!first || !second) continue;
    Reading reading;
    co_await read(*first, reading);
    rival_ = second->fight;
    if (const Fate fate = reading.fate; fate != win_for(scene_.mover) && fate != Fate::Unknown) {
      co_await read(*second, reading);
      rival_ = first->fight;
      if (reading.fate != fate && reading.fate != Fate::Unknown) continue;
    }
    if (reading.fate == Fate::Unknown) co_return;
    co_await accept(reading);
    doubt_.reset();
    co_await explain();
    co_return;
  }
  doubt_ = Doubt::NotEnclosed;
}

/// Takes up a stage and finds its fate, however long that takes.
Task Inquiry::read(const Stage& stage, Reading& reading) {
  stage_ = stage;
  doubt_ = Doubt::Budget;
  reader_.allow_all();
  co_await reader_.read(stage_.fight, stage_.state, reading);
  if (reading.fate == Fate::Unknown) doubt_ = Doubt::Memory;
}

/// Makes a reading the answer, with the line that the table already holds.
Task Inquiry::accept(const Reading& reading) {
  const auto plain = settled(stage_.fight, stage_.state);
  answer_.fate = reading.fate;
  answer_.plain = plain ? plain->how : Plain::None;
  answer_.seki = false;
  answer_.move.reset();
  if (reading.proof.winner == stage_.state.mover) {
    // A ko that cannot be retaken yet calls for a threat elsewhere.
    answer_.move = stage_.point_of(scene_, reading.proof.move == stage_.state.ko ? kNoCell : reading.proof.move);
  }
  Line line;
  reader_.allow(0);
  co_await play_out(reader_, stage_.fight, stage_.state, reading.fate, line);
  publish(line);
}

void Inquiry::publish(const Line& line) {
  answer_.line.clear();
  for (const Cell cell : line.moves) answer_.line.push_back(stage_.point_of(scene_, cell));
  if (answer_.move && !line.moves.empty()) answer_.move = answer_.line[0];
  answer_.ko_taker = line.ko_taker;
  answer_.bent_four = line.has_bent_four;
}

/// Tells seki from two eyes, and works out the main line.
Task Inquiry::explain() {
  if (answer_.plain != Plain::None) co_return;
  Fight fight = stage_.fight;
  const State& state = stage_.state;
  const std::uint64_t effort = kLineNodes + nodes();
  bool is_stand_off = false;
  if (question_.is_life && answer_.fate == Fate::Lives) {
    fight.goal = Goal::TwoEyes;
    reader_.allow(4 * effort);
    co_await reader_.try_win(fight, state, kAttacker, kThreats);
    answer_.seki = is_stand_off = reader_.is_won();
    if (is_stand_off || !reader_.is_proved()) fight.goal = Goal::Life;
  }

  Line line;
  reader_.allow(effort);
  if (is_stand_off)
    co_await play_out_stand_off(reader_, fight, state, line);
  else
    co_await play_out(reader_, fight, state, answer_.fate, line);
  if (is_stand_off) {
    answer_.seki = line.ends_in_seki;
    if (line.moves.empty() && line.ends_in_seki) answer_.plain = Plain::Seki;
    if (line.moves.empty() && answer_.move) answer_.move = kNoPoint;
  }
  publish(line);
}

/// Reads every legal first move: all of them briefly, and then the hard ones for longer and longer.
Task Inquiry::judge_first_moves() {
  const Fight& fight = stage_.fight;
  const State& state = stage_.state;
  const bool is_lost = answer_.fate == win_for(other(state.mover));
  std::vector<Cell> cells = {kNoCell};
  for (const Cell cell : (fight.playable[question_.is_life ? kDefender : kAttacker] | likely_cells(fight, state)) &
                             candidate_cells(fight, state)) {
    if (play(fight, state, cell)) cells.push_back(cell);
  }
  for (const Cell cell : cells) {
    answer_.first_moves.push_back(stage_.point_of(scene_, cell));
    answer_.first_fates.push_back(static_cast<int>(is_lost ? answer_.fate : Fate::Unknown));
  }
  // A chase's stage leans against its winner, so any other result needs the stage that leans the other way.
  const Fate sure = answer_.fate == Fate::Ko ? Fate::Unknown : answer_.fate;
  bool is_done = is_lost;
  for (std::uint64_t effort = kLineNodes; !is_done; effort *= 4) {
    is_done = true;
    for (std::size_t i = 0; i < cells.size(); ++i) {
      if (answer_.first_fates[i] != static_cast<int>(Fate::Unknown)) continue;
      Reading reading;
      const std::uint64_t before = nodes();
      const State next = after(fight, state, cells[i]);
      reader_.allow(effort);
      co_await reader_.read(fight, next, reading);
      if (const Fate fate = reading.fate; rival_ && fate != Fate::Unknown && fate != sure) {
        co_await reader_.read(*rival_, next, reading);
        if (reading.fate != fate) reading.fate = Fate::Unknown;
      }
      answer_.first_fates[i] = static_cast<int>(reading.fate);
      if (reading.fate == Fate::Unknown && nodes() >= before + effort) is_done = false;
    }
  }
}

}  // namespace twoeyes
