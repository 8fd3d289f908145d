#include "search/inquiry.h"

#include "search/tune.h"

namespace twoeyes {
namespace {

/// The nodes that a check of the frame, or the main line, may take however quick the verdict was.
#define kCheckNodes ((std::uint64_t)T(40, 20'000))
constexpr std::uint64_t kLineNodes = 10'000;

}  // namespace

Inquiry::Inquiry(const Scene& scene, const Question& question, Table& table)
    : scene_(scene), question_(question), reader_(table), task_(inquire()) {}

bool Inquiry::run(std::uint64_t limit) {
  reader_.pause_at(limit);
  return task_.resume();
}

Task Inquiry::inquire() {
  const Task judgement = question_.is_life ? judge_life() : judge_capture();
  co_await judgement;
  if (answer_.fate == Fate::Unknown || stage_.fight.board.none()) co_return;
  if (T(41, 1)) co_await explain();
  if (question_.all_moves) co_await judge_first_moves();
}

void Inquiry::give_up(Doubt doubt) {
  answer_ = {.frame = answer_.frame};
  answer_.doubt = doubt;
}

/// Reads the fair frame, and then one that leans against the winner. If they differ, it tries the next width.
Task Inquiry::judge_life() {
  const bool is_given = question_.frame.has_value();
  Doubt doubt = Doubt::FrameDependent;
  for (int width = 0; width < kWidths; ++width) {
    Frame frame = question_.frame ? *question_.frame : life_frame(scene_, width, Lean::Neither);
    if (!frame.group.any()) frame = complete(scene_, frame);
    const auto stage = stage_life(scene_, frame, question_.rules);
    if (!stage) {
      if (width == 0) doubt = is_given ? Doubt::FrameTooLarge : Doubt::NotEnclosed;
      break;
    }
    frame.area = stage->area;
 answer_.frame = frame; Reading reading;
    reader_.allow_all();
    co_await reader_.read(stage->fight, stage->state, reading);
    co_await accept(frame, *stage, reading);
    if (is_given || reading.fate == Fate::Unknown) co_return;

    const bool is_open = !is_enclosed(scene_);
    bool stands = true;
    for (const Side side : {kAttacker, kDefender}) {
      if (reading.fate == win_for(side) || !stands) continue;
      const Frame leaning = life_frame(scene_, width, side == kAttacker ? Lean::Attacker : Lean::Defender);
      const auto other_stage = stage_life(scene_, leaning, question_.rules);
      if (!other_stage || (other_stage->fight == stage->fight)) continue;
      // Running into the open is not yet life, so that verdict does not count until it is confirmed.
      const bool must_confirm = is_open && side == kAttacker;
      if (must_confirm)
        give_up(Doubt::NotEnclosed);
      else
        reader_.allow(kCheckNodes + T(42, 2) * nodes());
      // The verdict falls if that side now does better: wins at all, or wins a ko outright.
      co_await reader_.try_win(other_stage->fight, other_stage->state, side,
                               reading.fate == Fate::Ko ? -kThreats : kThreats);
      stands = !reader_.is_won();
      if (must_confirm && stands) co_await accept(frame, *stage, reading);
    }
    if (stands) co_return;
    if (is_open) doubt = Doubt::NotEnclosed;
    give_up(doubt);
    if (is_open) break;
  }
  give_up(doubt);
}

/// A capture holds against every defence, but an escape only against attacks in the zone, so that is widened.
Task Inquiry::judge_capture() {
  for (int width = 0; width < (question_.frame ? 1 : kZoneWidths) && answer_.fate != Fate::Dies; ++width) {
    const Frame frame = question_.frame ? *question_.frame : capture_frame(scene_, width);
    if (width == 0) answer_.frame = frame;
    if (scene_.liberties(scene_.chain).count() >= kEnoughLiberties) {
      answer_.fate = Fate::Lives;
      answer_.plain = Plain::Escaped;
      if (scene_.mover == kDefender) answer_.move = kNoPoint;
      co_return;
    }
    Stage stage;
    Reading reading;
    if (width > 0) reader_.allow(T(43,40000) + T(44,1) * nodes());
    co_await read_chase(frame, stage, reading);
    if (reading.fate == Fate::Unknown && answer_.fate == Fate::Unknown) co_return;
 if (reading.fate != Fate::Unknown && reading.fate != answer_.fate) co_await accept(frame, stage, reading);
  }
}

/// Reads a chase with all that lies beyond the window in the defender's favour. If the defender's result may rest on
/// that, and changes without it, the window is moved.
Task Inquiry::read_chase(const Frame& frame, Stage& stage, Reading& reading) {
  for (int placement = 0; placement < kPlacements; ++placement) {
    const auto placed = stage_capture(scene_, frame, question_.rules, placement, kDefender);
    const auto harder = stage_capture(scene_, frame, question_.rules, placement, kAttacker);
    if (!placed || !harder) continue;
    stage = *placed;
    co_await reader_.read(stage.fight, stage.state, reading);
    if (reading.fate == Fate::Unknown && answer_.fate == Fate::Unknown) give_up(Doubt::Memory);
    if (reading.fate == Fate::Unknown || reading.fate == Fate::Dies || stage.fight == harder->fight) co_return;
    if (reading.fate == Fate::Lives && !reading.proof.zone.meets(stage.fight.haven[kDefender])) co_return;
    co_await reader_.try_win(harder->fight, harder->state, kAttacker, reading.fate == Fate::Ko ? -kThreats : kThreats,
                             kCheckNodes);
    if (!reader_.is_won()) co_return;
  }
  reading.fate = Fate::Unknown;
  give_up(Doubt::NotEnclosed);
}

/// Makes a reading the answer, with the line that the table already holds.
Task Inquiry::accept(const Frame& frame, const Stage& stage, const Reading& reading) {
  stage_ = stage;
  answer_.frame = frame;
  give_up(Doubt::Memory);
  if (reading.fate == Fate::Unknown) co_return;
  answer_.fate = reading.fate;
  if (const auto plain = settled(stage.fight, stage.state)) answer_.plain = plain->how;
  if (reading.proof.winner == stage.state.mover) {
    // A ko that cannot be retaken yet calls for a threat elsewhere.
    answer_.move = stage.point_of(scene_, reading.proof.move == stage.state.ko ? kNoCell : reading.proof.move);
  }
  Line line;
  reader_.allow(0);
  co_await play_out(reader_, stage_.fight, stage_.state, reading.fate, line);
  publish(line);
  reader_.allow_all();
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
  bool is_done = is_lost;
  for (std::uint64_t effort = kLineNodes; !is_done; effort *= 4) {
    is_done = true;
    for (std::size_t i = 0; i < cells.size(); ++i) {
      if (answer_.first_fates[i] != static_cast<int>(Fate::Unknown)) continue;
      Reading reading;
      const std::uint64_t before = nodes();
      reader_.allow(effort);
      co_await reader_.read(fight, after(fight, state, cells[i]), reading);
      answer_.first_fates[i] = static_cast<int>(reading.fate);
      if (reading.fate == Fate::Unknown && nodes() >= before + effort) is_done = false;
    }
  }
}

}  // namespace twoeyes
