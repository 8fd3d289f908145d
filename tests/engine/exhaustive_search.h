// The solver's game, solved the plain way: list every position that can arise, then work back from the captures.
// It shares no code with the solver, and knows nothing of eyes, zones or move order.
#pragma once

#include <bit>
#include <cstdint>
#include <optional>
#include <tuple>
#include <unordered_map>
#include <vector>

namespace twoeyes::exhaustive {

/// Points of a board of up to 7x8, at bit `y * 8 + x`.
using Mask = std::uint64_t;

struct Problem {
  Mask board = 0;
  Mask area = 0;  ///< Attacking stones outside it are safe, and the attacker may play just beside it.
  Mask escapes = 0;
  Mask group = 0;
  Mask attackers = 0;
  Mask defenders = 0;
  bool attacker_first = true;
  bool five_liberties_escape = false;
  bool suicide = false;
};

inline Mask beside(Mask points) { return points << 1 | points >> 1 | points << 8 | points >> 8; }

inline Mask chain_of(Mask seed, Mask stones) {
  Mask chain = seed & stones;
  while ((beside(chain) & stones & ~chain) != 0) chain |= beside(chain) & stones;
  return chain;
}

class Search {
 public:
  explicit Search(const Problem& problem) : problem_(problem) {}

  /// Whether the attacker can force the capture of the whole group, with `threats` retakes for the attacker if
  /// positive and for the defender if negative. Nullopt if more than `most` positions can arise.
  std::optional<bool> attacker_wins(int threats, std::size_t most) {
    const int root = index_of({problem_.attackers, problem_.defenders, 0, problem_.attacker_first, threats});
    for (; listed_ < positions_.size(); ++listed_) {
      if (positions_.size() > most) return std::nullopt;
      list_moves(listed_);
    }
    std::vector<bool> won(positions_.size());
    for (bool changed = true; changed;) {
      changed = false;
      for (int i = static_cast<int>(positions_.size()) - 1; i >= 0; --i) {
        if (won[i]) continue;
        const auto& [attackers, defenders, ko, attacker_moves, left] = positions_[i];
        std::size_t wins = 0;
        for (const int next : moves_[i]) wins += won[next] ? 1 : 0;
        won[i] = ((defenders | (attacker_moves ? 0 : ko)) & problem_.group) == 0 ||
                 (wins > 0 && (attacker_moves || wins == moves_[i].size()));
        changed |= won[i];
      }
    }
    return won[root];
  }

 private:
  /// The attacker's stones, the defender's, the ko, whether the attacker is to move, and the threats.
  using Position = std::tuple<Mask, Mask, Mask, bool, int>;
  struct Hash {
    std::size_t operator()(const Position& position) const {
      return (std::get<0>(position) * 1'000'003 + std::get<1>(position)) * 31 + std::get<4>(position);
    }
  };

  int index_of(const Position& position) {
    const auto [entry, is_new] = indices_.try_emplace(position, positions_.size());
    if (is_new) positions_.push_back(position);
    return entry->second;
  }

  void list_moves(std::size_t index) {
    const auto [attackers, defenders, ko, attacker_moves, threats] = positions_[index];
    std::vector<int>& moves = moves_.emplace_back();
    const Mask empty = problem_.board & ~(attackers | defenders);
    const Mask group = chain_of(problem_.group, defenders);
    const bool may_return = !attacker_moves && (ko & problem_.group) != 0;
    if ((group == 0 && !may_return) || (group & problem_.escapes) != 0) return;
    if (problem_.five_liberties_escape && std::popcount(beside(group) & empty) >= 5) return;

    moves.push_back(index_of({attackers, defenders, 0, !attacker_moves, threats}));
    const Mask outside = problem_.board & ~problem_.area;
    const Mask own_safe = attacker_moves ? outside : problem_.escapes;
    const Mask their_safe = attacker_moves ? problem_.escapes : outside;
    const int sign = attacker_moves ? 1 : -1;
    for (Mask rest = empty & (problem_.area | (attacker_moves ? beside(problem_.area) : 0)); rest != 0;
         rest &= rest - 1) {
      const Mask stone = rest & -rest;
      if (stone == ko && threats * sign <= 0) continue;
      Mask own = (attacker_moves ? attackers : defenders) | stone;
      Mask theirs = attacker_moves ? defenders : attackers;
      const Mask captured = theirs & ~chain_of(beside(empty & ~stone) | their_safe, theirs);
      theirs &= ~captured;
      const Mask chain = chain_of(stone, own);
      const Mask liberties = beside(chain) & problem_.board & ~(own | theirs);
      const bool is_safe = (chain & own_safe) != 0;
      if (liberties == 0 && !is_safe) {
        if (!problem_.suicide || chain == stone) continue;
        own &= ~chain;
      }
      const bool is_ko = chain == stone && !is_safe && liberties == captured && std::popcount(captured) == 1;
      moves.push_back(index_of({attacker_moves ? own : theirs, attacker_moves ? theirs : own, is_ko ? captured : 0,
                                !attacker_moves, stone == ko ? threats - sign : threats}));
    }
  }

  Problem problem_;
  std::unordered_map<Position, int, Hash> indices_;
  std::vector<Position> positions_;
  std::vector<std::vector<int>> moves_;
  std::size_t listed_ = 0;
};

}  // namespace twoeyes::exhaustive
