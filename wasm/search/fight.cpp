#include "search/fight.h"

namespace twoeyes {

Bits likely_cells(const Fight& fight, const State& state) {
  if (fight.goal != Goal::Liberties) return ~fight.haven[kAttacker] | state.stones[kDefender].neighbors();
  // The target's liberties and their neighbours, and the liberties of weak chains beside it or beside those.
  const Bits empty = empty_cells(fight, state);
  const Bits target = fight.home.flood(state.stones[kDefender]);
  const Bits liberties = target.neighbors() & empty;
  Bits cells = liberties.grown();
  Bits near = target | liberties;
  for (const Side side : {kAttacker, kDefender}) {
    for (Bits rest = (near.neighbors() & state.stones[side]) - target; rest.any();) {
      const Bits chain = rest.one().flood(state.stones[side]);
      rest -= chain;
      const Bits around = chain.neighbors() & empty;
      if (around.count() > 3) continue;
      cells |= around;
      if (around.count() <= 2) near |= chain;
    }
  }
  return cells;
}

Bits candidate_cells(const Fight& fight, const State& state) {
  Bits cells = fight.playable[state.mover];
  if (fight.goal == Goal::Liberties && state.mover == kAttacker) cells |= likely_cells(fight, state);
  return cells & empty_cells(fight, state);
}

std::optional<State> play(const Fight& fight, const State& state, Cell move) {
  const Side mover = state.mover;
  const Side enemy = other(mover);
  State next = state;
  next.mover = enemy;
  next.ko = kNoCell;
  if (move == kNoCell) return next;
  if (move == state.ko) {
    if (state.threats_of(mover) <= 0) return std::nullopt;
    next = next.with_threats(mover, state.threats_of(mover) - 1);
  }

  const Bits stone = Bits::of(move);
  const Bits around = stone.neighbors();
  Bits& own = next.stones[mover];
  Bits& theirs = next.stones[enemy];
  own |= stone;
  const Bits beside_empty = empty_cells(fight, next).neighbors();
  const Bits breathing = beside_empty | fight.haven[enemy];
  Bits captured;
  for (Bits suspects = (around & theirs) - breathing; suspects.any();) {
    const Bits chain = suspects.one().flood(theirs);
    suspects -= chain;
    if (!chain.meets(breathing)) captured |= chain;
  }
  theirs -= captured;

  const Bits own_breathing = beside_empty | fight.haven[mover];
  if (stone.meets(own_breathing)) return next;
  if (captured.any()) {
    if (!around.meets(own) && captured.count() == 1) next.ko = static_cast<std::int16_t>(captured.first());
    return next;
  }
  const Bits chain = stone.flood(own);
  if (chain.meets(own_breathing)) return next;
  if (!fight.suicide || chain == stone) return std::nullopt;
  own -= chain;
  return next;
}

}  // namespace twoeyes
