#include "analysis/capture_sequence.h"

#include <numeric>

#include "analysis/benson.h"
#include "analysis/chains.h"

namespace twoeyes {
namespace {

void erase(const Plane& points, Buffer<Stone>& stones) {
  points.for_each([&](Point point) { stones[point] = Stone::Empty; });
}

/// Where only suicide can take a chain, the attacker first fills each of its eyes that holds attacking stones, and so
/// loses them all. That captures nothing, as every wall of such an eye has a second one. The emptied eye is then vital
/// under one rule exactly when it is under the other, and the rest needs no suicide.
void empty_eyes_by_suicide(Shape shape, Buffer<Stone>& stones, Color defender, std::vector<Point>& moves) {
  const Planes planes({shape, stones.data()});
  const Plane& attackers = planes.of(opponent(defender));
  if (!attackers.any()) return;
  const Plane exposed = ~Benson(planes, defender, {.suicide = true}).stones();
  const Benson benson(planes, defender, {.suicide = false});
  const Components& regions = benson.regions().regions();

  Buffer<std::uint8_t> needs_suicide(benson.chains().count(), 0);
  benson.chains().mark(benson.stones() & exposed, 1, needs_suicide);
  Buffer<std::uint8_t> is_occupied(regions.count(), 0);
  regions.mark(attackers, 1, is_occupied);
  Buffer<std::uint8_t> is_to_empty(regions.count(), 0);
  for (const int region : benson.regions().vital()) {
    if (is_occupied[region] == 0 || benson.opened_by(region) != Benson::kNever) continue;
    benson.regions().for_each_dependent(region, [&](int chain) { is_to_empty[region] |= needs_suicide[chain]; });
  }
  const Plane eyes = regions.select(is_to_empty);

  (eyes & planes.empty).for_each([&](Point point) { moves.push_back(point); });
  erase(eyes & attackers, stones);
}

/// For each dropped chain, its vital region that stays closed the longest, or -1.
Buffer<int> last_eyes(const Benson& benson) {
  Buffer<int> last(benson.chains().count(), -1);
  for (const int region : benson.regions().vital()) {
    benson.regions().for_each_dependent(region, [&](int chain) {
      if (last[chain] < 0 || benson.opened_by(region) > benson.opened_by(last[chain])) last[chain] = region;
    });
  }
  return last;
}

/// Fills the liberties of the chains in the order Benson's test drops them, each chain's last eye at the end. Any other
/// region keeps an empty point that is away from the chain, or left by an earlier capture, so no move is a suicide.
void fill_liberties(GridView grid, Color defender, std::vector<Point>& moves) {
  const Planes planes(grid);
  const Benson benson(planes, defender, {.suicide = false});
  const std::span<const int> dropped = benson.dropped();
  const Plane capturable = benson.chains().members() - benson.stones();
  const Plane liberties = touching(planes.empty, capturable);
  const Buffer<int> last_eye = last_eyes(benson);
  Buffer<int> place_of(benson.chains().count());
  for (int place = 0; place < dropped.size(); ++place) place_of[dropped[place]] = place;

  // A counting sort, with two turns for each chain.
  Buffer<int> turns(liberties.count());
  Buffer<int> firsts(2 * static_cast<int>(dropped.size()) + 1, 0);
  int* turn = turns.data();
  benson.regions().regions().for_each(liberties, [&](int region, Point liberty) {
    int place = Benson::kNever;
    grid.shape.for_each_neighbor(liberty, [&](Point next) {
      if (capturable.contains(next)) place = std::min(place, place_of[benson.chains().at(next)]);
    });
    *turn = 2 * place + static_cast<int>(last_eye[dropped[place]] == region);
    ++firsts[*turn++ + 1];
  });
  firsts[0] = static_cast<int>(moves.size());
  std::partial_sum(firsts.data(), firsts.data() + firsts.size(), firsts.data());
  moves.resize(moves.size() + turns.size());
  turn = turns.data();
  liberties.for_each([&](Point liberty) { moves[firsts[*turn++]++] = liberty; });
}

}  // namespace

Buffer<Stone> lift_chains_without_liberty(GridView grid) {
  Buffer<Stone> stones(grid.shape.area());
  std::copy_n(grid.stones, stones.size(), stones.data());
  const Planes planes(grid);
  for (const Color color : {Color::Black, Color::White}) {
    erase(without_liberty(Components(planes.of(color)), planes.empty), stones);
  }
  return stones;
}

std::vector<Point> capture_sequence(GridView grid, Color defender, Rules rules) {
  Buffer<Stone> stones = lift_chains_without_liberty(grid);
  std::vector<Point> moves;
  if (rules.suicide) empty_eyes_by_suicide(grid.shape, stones, defender, moves);
  fill_liberties({grid.shape, stones.data()}, defender, moves);
  return moves;
}

}  // namespace twoeyes
