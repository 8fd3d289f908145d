#include "search/reader.h"

#include <algorithm>

namespace twoeyes {

Task Reader::prove(const Fight& fight, State state, std::uint64_t most) {
  while (nodes() >= pause_) co_await std::suspend_always();
  const std::uint64_t end = std::min(horizon_, nodes() + most);
  prover_.start(fight, state);
  while (prover_.status() == Prover::Status::Searching && nodes() < end) {
    if (nodes() >= pause_) co_await std::suspend_always();
    prover_.run(std::min(pause_, end));
  }
}

Task Reader::read(const Fight& fight, State state, Reading& reading) {
  reading = {};
  // The side to move usually wins, so it first tries without the kos, and then with them.
  for (const int threats : {-kThreats, kThreats}) {
    co_await try_win(fight, state, state.mover, threats);
    if (!is_proved()) co_return;
    reading.proof = proof();
    if (proof().winner == kAttacker) reading.kill_zone = proof().zone;
    if (proof().need <= -kThreats) {
      reading.fate = win_for(proof().winner);
      co_return;
    }
  }
  reading.fate = Fate::Ko;
}

}  // namespace twoeyes
