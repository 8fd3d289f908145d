#include "analysis/chains.h"

#include "board/simd.h"

namespace twoeyes {
namespace {

/// From this many stones in a word, comparing all 64 points by vectors is quicker than visiting each stone.
constexpr int kStonesWorthVectors = 4;

/// Those of `stones` that are in one chain with the point `offset` before them.
Plane in_chain_with(int offset, const Plane& stones, const std::int32_t* chain_at) {
  return {stones.layout(), [&](int i) {
            const std::int32_t* chain = chain_at + i * kWordBits;
            Word same = 0;
            if (std::popcount(stones[i]) >= kStonesWorthVectors && i * kWordBits >= offset) {
              for (int bit = 0; bit < kWordBits; bit += 16) {
                same |= Word{simd::equal_bits(chain + bit, chain + bit - offset)} << bit;
              }
              return same & stones[i];
            }
            for (Word bits = stones[i]; bits != 0; bits &= bits - 1) {
              const int bit = std::countr_zero(bits);
              same |= Word{chain[bit] == chain[bit - offset]} << bit;
            }
            return same;
          }};
}

/// Each liberty of a chain is given to one of its stones, so that adding up stones counts every liberty once.
/// These are the stones that hold the liberty on each of their sides.
struct LibertyShares {
  Plane north;
  Plane west;
  Plane east;
  Plane south;
};

/// Of a chain's stones round an empty point, the first in row order gets it.
LibertyShares share_liberties(const Planes& planes, const Plane& stones, const std::int32_t* chain_at) {
  const Layout& layout = planes.layout;
  const Plane& empty = planes.empty;
  const int width = layout.shape.width;
  const Plane north(layout, [&](int i) { return stones[i] & empty.north(i); });
  const Plane west(layout, [&](int i) { return stones[i] & empty.west(i); });
  const Plane east(layout, [&](int i) { return stones[i] & empty.east(i); });
  const Plane beyond(layout, [&](int i) { return empty[i] & stones.west(i); });

  const auto preceded = [&](int offset, auto candidates) {
    return in_chain_with(offset, {layout, candidates}, chain_at);
  };
  const Plane by_north_west = preceded(
      width + 1, [&](int i) { return (west[i] | north[i]) & stones.shifted(i, -width - 1) & layout.has_west[i]; });
  const Plane by_north_east = preceded(
      width - 1, [&](int i) { return (east[i] | north[i]) & stones.shifted(i, -width + 1) & layout.has_east[i]; });
  const Plane by_west = preceded(2, [&](int i) { return west[i] & ~by_north_west[i] & beyond.shifted(i, -1); });
  const Plane by_north = preceded(2 * width, [&](int i) {
    return north[i] & ~by_north_west[i] & ~by_north_east[i] & stones.shifted(i, -2 * width);
  });
  return {{layout, [&](int i) { return north[i] & ~(by_north_west[i] | by_north_east[i] | by_north[i]); }},
          {layout, [&](int i) { return west[i] & ~(by_north_west[i] | by_west[i]); }},
          east - by_north_east,
          {layout, [&](int i) { return stones[i] & empty.south(i); }}};
}

/// Adds up stones and liberties run by run. A run that goes on into the next word is added in two parts.
void tally(const Components& components, const LibertyShares& shares, std::int32_t* size, std::int32_t* liberties) {
  for (int i = 0; i < components.members().layout().words; ++i) {
    Word stones = components.members()[i];
    if (stones == 0) continue;
    const int* chain = components.of_run() + components.run_at(i * kWordBits + std::countr_zero(stones));
    const auto for_each_run = [&](auto count_liberties) {
      for (Word ends = stones & ~(components.continued(i) << 1 >> 1); ends != 0; ends &= ends - 1) {
        const Word run = stones & through_lowest(ends);
        stones ^= run;
        const int id = *chain++;
        size[id] += std::popcount(run);
        count_liberties(liberties[id], run);
      }
    };

    // A stone's four sides are summed into binary digits, and a word pays only for the digits that it has.
    const Word across = shares.east[i] ^ shares.west[i];
    const Word upright = shares.north[i] ^ shares.south[i];
    const Word both_across = shares.east[i] & shares.west[i];
    const Word both_upright = shares.north[i] & shares.south[i];
    const Word ones = across ^ upright;
    const Word twos = both_across ^ both_upright ^ (across & upright);
    const Word fours = both_across & both_upright;
    if ((twos | fours) == 0) {
      for_each_run([&](std::int32_t& count, Word run) { count += std::popcount(run & ones); });
    } else {
      for_each_run([&](std::int32_t& count, Word run) {
        count += std::popcount(run & ones) + 2 * std::popcount(run & twos) + 4 * std::popcount(run & fours);
      });
    }
  }
}

}  // namespace

Chains find_chains(const Planes& planes) {
  const Components components(planes.black, planes.white);
  const int count = components.count();
  Chains chains{components.by_point(), {count, 0}, {count, 0}, {count, 0}};
  if (count == 0) return chains;

  tally(components, share_liberties(planes, components.members(), chains.chain_at.data()), chains.size.data(),
        chains.liberties.data());
  components.mark(planes.white, 1, chains.color);
  std::for_each(chains.color.data(), chains.color.data() + count, [](std::uint8_t& is_white) { ++is_white; });
  return chains;
}

Buffer<std::uint8_t> liberties_up_to_two(const Components& chains, const Plane& empty) {
  const Layout& layout = empty.layout();
  const Plane breathing = touching(chains.members(), empty);
  // Two neighbouring points have no neighbour in common, so two such stones that both breathe have two liberties.
  const Plane with_two(layout, [&](int i) {
    const Word north = empty.north(i);
    const Word south = empty.south(i);
    const Word west = empty.west(i);
    const Word east = empty.east(i);
    return breathing[i] & (breathing.beside(i) | (north & south) | (west & east) | ((north | south) & (west | east)));
  });
  Buffer<std::uint8_t> liberties(chains.count(), 0);
  chains.mark(with_two, 2, liberties);

  // Each stone left has just one liberty, and it matters whether that is the same for the whole chain.
  Buffer<Point> first(chains.count());
  const int width = layout.shape.width;
  chains.for_each(breathing - with_two, [&](int chain, Point stone) {
    const int i = stone >> 6;
    const auto is_set = [&](Word word) { return static_cast<int>(word >> (stone & 63) & 1); };
    const Point liberty = stone + is_set(empty.east(i)) - is_set(empty.west(i)) +
                          width * (is_set(empty.south(i)) - is_set(empty.north(i)));
    if (liberties[chain] == 0) {
      first[chain] = liberty;
      liberties[chain] = 1;
    } else if (liberties[chain] == 1 && first[chain] != liberty) {
      liberties[chain] = 2;
    }
  });
  return liberties;
}

Plane without_liberty(const Components& chains, const Plane& empty) {
  Buffer<std::uint8_t> breathes(chains.count(), 0);
  chains.mark(touching(chains.members(), empty), 1, breathes);
  return chains.where([&](int chain) { return breathes[chain] == 0; });
}

bool is_legal(const Planes& planes) {
  return !without_liberty(Components(planes.black), planes.empty).any() &&
         !without_liberty(Components(planes.white), planes.empty).any();
}

}  // namespace twoeyes
