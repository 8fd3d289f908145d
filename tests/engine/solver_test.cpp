#include <gtest/gtest.h>

#include <array>

#include "small_fights.h"

namespace twoeyes::exhaustive {
namespace {

constexpr std::uint64_t kAmpleNodes = 1'000'000;

struct Tally {
  std::array<int, 3> fates = {};
  int sekis = 0;
};

/// Compares the solver with the exhaustive search on `count` fights, on a roomy table and on one of a few entries.
Tally compare(bool is_life, int size, int count, std::size_t most_positions) {
  std::mt19937 random(size);
  Table roomy(1 << 20);
  Table tiny(2000);
  Tally tally;
  while (count > 0) {
    const auto fight = small_fight(random, is_life, size);
    const Fate expected = fight ? plain_fate(fight->problem, most_positions) : Fate::Unknown;
    if (!fight || expected == Fate::Unknown) continue;
    const Answer answer = solve(*fight, roomy, kAmpleNodes);
    EXPECT_EQ(answer.fate, expected) << diagram_of(*fight);
    EXPECT_EQ(solve(*fight, tiny, kAmpleNodes).fate, expected) << "With a tiny table: " << diagram_of(*fight);
    ++tally.fates[static_cast<int>(expected)];
    tally.sekis += answer.seki ? 1 : 0;
    --count;
  }
  return tally;
}

TEST(Solver, AgreesWithExhaustiveSearchOnLife) {
  const Tally tally = compare(true, 11, 1500, 1500);
  for (const int count : tally.fates) EXPECT_GE(count, 5);
  EXPECT_GE(tally.sekis, 3);
}

TEST(Solver, AgreesWithExhaustiveSearchOnCapture) {
  for (const int count : compare(false, 7, 600, 1500).fates) EXPECT_GE(count, 10);
}

TEST(Table, TellsApartPositionsWithTheSameHash) {
  Table table(1 << 16);
  const Key key(0, 0, kAttacker, kNoCell);
  State stored;
  stored.stones[kAttacker] = Bits::of(1);
  State another;
  another.stones[kAttacker] = Bits::of(2);
  table.store(key, stored, Proof(), 1);
  Estimate estimate;
  EXPECT_NE(table.find(key, stored, estimate), nullptr);
  EXPECT_EQ(table.find(key, another, estimate), nullptr);
}

}  // namespace
}  // namespace twoeyes::exhaustive
