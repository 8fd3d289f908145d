#include "search/network.h"

#include <cstdint>
#include <cstring>

namespace twoeyes {
namespace {

constexpr std::array<std::int8_t, sizeof(Weights) / sizeof(float)> kStored = {
#include "search/weights.inc"
};

/// Adds the product of `input` and `matrix` to `sum`.
template <int kInputs, int kOutputs>
[[gnu::noinline]] Row<kOutputs> plus_product(Row<kOutputs> sum, const Row<kInputs>& input,
                                             const Row<kOutputs>* matrix) {
#pragma GCC unroll 1
  for (const simd::Floats part : input.parts) {
    // Summed in pairs, which keeps the chain of dependent additions short.
    for (int i = 0; i < kOutputs / 4; ++i) {
      sum.parts[i] += (matrix[0].parts[i] * part[0] + matrix[1].parts[i] * part[1]) +
                      (matrix[2].parts[i] * part[2] + matrix[3].parts[i] * part[3]);
    }
    matrix += 4;
  }
  return sum;
}

}  // namespace

Weights& weights() {
  static Weights unpacked;
  static bool is_unpacked = false;
  if (!is_unpacked) {
    for (std::size_t i = 0; i < kStored.size(); ++i) {
      const float weight = static_cast<float>(kStored[i]) * kWeightStep;
      std::memcpy(reinterpret_cast<char*>(&unpacked) + i * sizeof weight, &weight, sizeof weight);
    }
    is_unpacked = true;
  }
  return unpacked;
}

void evaluate(const Weights& weights, const Features& features, Activations& values) {
  const Weights::Head& head = weights.heads[features.head];
  values.pool = {};
  for (int i = 0; i < features.count; ++i) {
    Row<kShape> shape = {};
#pragma GCC unroll 2
    for (const int row : features.moves[i].rows) shape += weights.shape[row];
    shape.raise_to({});
    values.pool.add(shape, kPoolShare);
    values.moves[i].shape = shape;
  }

  values.context = plus_product({}, values.pool, head.pool_to_context.data());
  for (const int row : features.rows) values.context += head.position[row];
  values.context.raise_to({});
  const Row<kHidden> shared = plus_product({}, values.context, head.context_to_move.data());

  values.peak = {};
  for (int i = 0; i < features.count; ++i) {
    Activations::Move& move = values.moves[i];
    move.hidden = plus_product(shared, move.shape, head.shape_to_move.data());
    move.hidden.raise_to({});
    values.peak.raise_to(move.hidden);
    move.output = plus_product({}, move.hidden, head.move_to_output.data());
  }
  values.verdict = plus_product({}, values.context, head.context_to_verdict.data());
  values.verdict = plus_product(values.verdict, values.peak, head.peak_to_verdict.data());
}

}  // namespace twoeyes
