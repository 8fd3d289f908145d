#include "search/intuition.h"

#include <algorithm>
#include <bit>

#include "search/network.h"
#include "search/tune.h"

namespace twoeyes {
namespace {

/// The bits of a float are nearly its logarithm. These two are within 6%, and the same on every machine.
constexpr float kMantissa = 1 << 23;
float rough_exp2(float power) {
  return std::bit_cast<float>(static_cast<std::int32_t>((std::clamp(power, -40.0F, 40.0F) + 127) * kMantissa));
}
float rough_log2(float value) { return static_cast<float>(std::bit_cast<std::int32_t>(value)) / kMantissa - 127; }

}  // namespace

void guess_moves(const Fight& fight, const State& state, Bits cells, bool with_pass, Cell favorite, Guesses& guesses) {
  Features features;
  describe(fight, state, cells, with_pass, features);
  Activations values;
  evaluate(weights(), features, values);

  guesses.count = features.count;
  float total = 0;
  for (int i = 0; i < features.count; ++i) {
    Guess& guess = guesses.list[i];
    guess.cell = features.moves[i].cell;
    guess.removes = features.moves[i].removes;
    guess.share =
        rough_exp2(values.moves[i].output[kOdds] + (guess.cell == favorite && favorite != kNoCell ? T(3, 1.5) : 0));
    total += guess.share;
  }
  // A proof is expected to cost its size, divided by the chance that there is one.
  const float odds = rough_exp2(values.verdict[kOdds]);
  const float win = T(4, 0.6) * values.verdict[kSize] + T(5, 1.5) * rough_log2(1 + 1 / odds) + T(9, -1);
  const float lose = T(6, 0.5) * rough_log2(1 + odds);
  for (int i = 0; i < features.count; ++i) {
    Guess& guess = guesses.list[i];
    guess.share /= total;
    guess.estimate = {
        rough_exp2(win - T(7, 1) * rough_log2(guess.share)),
        rough_exp2(lose + T(8, 0.5) * values.moves[i].output[kSize] + T(10, 0) * rough_log2(guess.share))};
  }
}

}  // namespace twoeyes
