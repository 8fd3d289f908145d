#include "analysis/chains.h"

namespace twoeyes {
namespace {

/// Shares out each liberty of a chain to one of its stones, so that adding up stones counts every liberty once.
/// Of the stones round an empty point, it goes to the first in the order north, west, east, south.
class LibertyShares {
 public:
  LibertyShares(const Planes& planes, const std::int32_t* chain_at)
      : planes_(planes),
        chain_at_(chain_at),
        linked_(touching(planes.black, planes.black) | touching(planes.white, planes.white)) {}

  /// The number of liberties that each stone of a word holds, one word for each binary digit.
  struct Digits {
    Word ones = 0;
    Word twos = 0;
    Word fours = 0;
  };

  [[nodiscard]] Digits in_word(int i) const {
    const Plane& empty = planes_.empty;
    const Word stones = planes_.black[i] | planes_.white[i];
    const Word south = stones & empty.south(i);
    Word east = stones & empty.east(i);
    Word west = stones & empty.west(i);
    Word north = stones & empty.north(i);

    // A lone stone has no other to share with.
    if (const Word linked = linked_[i]; ((east | west | north) & linked) != 0) {
      const int width = planes_.layout.shape.width;
      const Word has_east = planes_.layout.has_east[i];
      const Word has_west = planes_.layout.has_west[i];
      const Word by_north = same_color(i, -width);
      const Word north_east = same_chain(i, 1 - width, (east | north) & linked & has_east, by_north | same_color(i, 1));
      const Word north_west =
          same_chain(i, -1 - width, (west | north) & linked & has_west, by_north | same_color(i, -1));
      east &= ~north_east;
      west &= ~north_west;
      north &= ~(north_east | north_west);
      west &= ~same_chain(i, -2, west & linked & second_has_west(i), 0);
      north &= ~same_chain(i, -2 * width, north & linked, 0);
    }

    const Word across = east ^ west;
    const Word upright = north ^ south;
    return {.ones = across ^ upright,
            .twos = (east & west) ^ (north & south) ^ (across & upright),
            .fours = east & west & north & south};
  }

 private:
  [[nodiscard]] Word same_color(int i, int offset) const {
    return (planes_.black[i] & planes_.black.shifted(i, offset)) |
           (planes_.white[i] & planes_.white.shifted(i, offset));
  }

  /// The points of word `i` whose western neighbour is off the first column.
  [[nodiscard]] Word second_has_west(int i) const {
    const Buffer<Word>& has_west = planes_.layout.has_west;
    return has_west[i] << 1 | (i > 0 ? has_west[i - 1] >> 63 : 0);
  }

  /// Those of `stones` that are in one chain with the point `offset` away. With `bridged`, the colour alone tells.
  [[nodiscard]] Word same_chain(int i, int offset, Word stones, Word bridged) const {
    stones &= same_color(i, offset);
    const std::int32_t* chain = chain_at_ + i * kWordBits;
    Word same = stones & bridged;
    for (Word bits = stones & ~bridged; bits != 0; bits &= bits - 1) {
      const int bit = std::countr_zero(bits);
      same |= Word{chain[bit] == chain[bit + offset]} << bit;
    }
    return same;
  }

  const Planes& planes_;
  const std::int32_t* chain_at_;
  Plane linked_;  ///< Stones with a neighbour of their own colour.
};

}  // namespace

Chains find_chains(const Planes& planes) {
  const Components components(planes.black, planes.white);
  const int count = components.count();
  Chains chains{components.by_point(), Buffer<std::uint8_t>(count), {count, 0}, {count, 0}};
  if (count == 0) return chains;

  const LibertyShares shares(planes, chains.chain_at.data());
  std::uint8_t* color = chains.color.data();
  std::int32_t* size = chains.size.data();
  std::int32_t* liberties = chains.liberties.data();
  for (int i = 0; i < planes.layout.words; ++i) {
    Word stones = components.members()[i];
    if (stones == 0) continue;
    const auto [ones, twos, fours] = shares.in_word(i);
    const Word white = planes.white[i];
    const int* chain = components.of_run() + components.run_at(i * kWordBits + std::countr_zero(stones));
    // A run that goes on into the next word is added in two parts.
    for (Word ends = stones & ~(components.continued(i) << 1 >> 1); ends != 0; ends &= ends - 1) {
      const Word run = stones & through_lowest(ends);
      stones ^= run;
      const int id = *chain++;
      color[id] = 1 + static_cast<int>((run & white) != 0);
      size[id] += std::popcount(run);
      liberties[id] += std::popcount(run & ones) + 2 * std::popcount(run & twos) + 4 * std::popcount(run & fours);
    }
  }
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
