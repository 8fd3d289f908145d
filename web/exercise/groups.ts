// Groups as a glance finds them. They only choose what an exercise is about; no verdict rests on them.
import type { Chains } from "../model/analysis.js";
import { colorOf, type Color, type Position, type Size } from "../model/position.js";

export interface Group {
  color: Color;
  /** Its chains, the largest first. */
  chains: number[];
  stones: number;
  /** The empty points that lie nearer to it than to any other group. */
  room: number;
}

/** The indices of the points beside an index. */
export function beside(index: number, { width, height }: Size): number[] {
  const x = index % width;
  const all = [x > 0 ? index - 1 : -1, x < width - 1 ? index + 1 : -1, index - width, index + width];
  return all.filter((next) => next >= 0 && next < width * height);
}

/** Gives each empty point to the nearest stones, and joins the chains of one colour whose shares touch close by. */
export function groupsOf(position: Position, { chainAt, color, size }: Chains): Group[] {
  const CONTESTED = -2;
  const MOST_STEPS = 6;
  const leader = Array.from(size, (_, chain) => chain);
  const leaderOf = (chain: number): number => {
    while (leader[chain] !== chain) chain = leader[chain] = leader[leader[chain]];
    return chain;
  };
  const room = leader.map(() => 0);
  const owner = chainAt.slice();
  const steps = new Uint8Array(owner.length);
  const queue: number[] = [];
  owner.forEach((chain, index) => chain >= 0 && queue.push(index));
  for (const index of queue) {
    const chain = owner[index];
    if (chain === CONTESTED) continue;
    if (steps[index]) room[chain]++;
    for (const next of beside(index, position)) {
      const other = owner[next];
      if (other === -1 && steps[index] < MOST_STEPS) {
        owner[next] = chain;
        steps[next] = steps[index] + 1;
        queue.push(next);
      } else if (other >= 0 && color[other] !== color[chain]) {
        if (steps[next] > steps[index]) owner[next] = CONTESTED;
      } else if (other >= 0 && steps[index] + steps[next] <= 2) leader[leaderOf(other)] = leaderOf(chain);
    }
  }
  // Chains that share a liberty are one group even where that liberty is contested.
  for (const index of queue) {
    const chains = steps[index] === 1 ? beside(index, position).map((next) => chainAt[next]) : [];
    for (const a of chains)
      for (const b of chains) if (a >= 0 && color[a] === color[b]) leader[leaderOf(a)] = leaderOf(b);
  }

  const groups = new Map<number, Group>();
  for (const chain of [...leader.keys()].sort((a, b) => size[b] - size[a])) {
    const group = groups.get(leaderOf(chain)) ?? {
      color: colorOf(color[chain]) as Color,
      chains: [],
      stones: 0,
      room: 0,
    };
    groups.set(leaderOf(chain), group);
    group.chains.push(chain);
    group.stones += size[chain];
    group.room += room[chain];
  }
  return [...groups.values()];
}

/** The most room that a group has and still looks shut in. */
const SHUT_IN = 16;

/** The group whose life is plainly at stake: the only one, or by far the largest of those that are shut in. */
export function groupAtStake(groups: Group[]): Group | undefined {
  if (groups.length === 1) return groups[0];
  const [first, second] = groups.filter(({ room }) => room <= SHUT_IN).sort((a, b) => b.stones - a.stones);
  return !second || first.stones >= 2 * second.stones ? first : undefined;
}
