// Groups as a glance finds them. They only choose what an exercise is about; no verdict rests on them.
import type { Chains } from "../model/analysis.js";
import { colorOf, type Color, type Position, type Size } from "../model/position.js";

export interface Group {
  color: Color;
  /** Its chains, the largest first. */
  chains: number[];
  stones: number;
  /** The empty points that are nearer to it than to any other group; for a lone chain, its liberties. */
  room: number;
}

/** The owner of a point that is as near to one colour as to the other. */
const CONTESTED = -2;
/** How far from a stone its room is counted. */
const MOST_STEPS = 6;
/** The most room that a group has and still looks shut in. */
const SHUT_IN = 16;

/** The indices of the points beside an index. */
export function beside(index: number, { width, height }: Size): number[] {
  const x = index % width;
  const all = [x > 0 ? index - 1 : -1, x < width - 1 ? index + 1 : -1, index - width, index + width];
  return all.filter((next) => next >= 0 && next < width * height);
}

/** Each chain as a group of its own. */
export const loneChains = ({ color, size, liberties }: Chains): Group[] =>
  Array.from(size, (stones, chain) => ({
    color: colorOf(color[chain]) as Color,
    chains: [chain],
    stones,
    room: liberties[chain],
  }));

/** Shares the empty points out among the nearest stones, and joins chains that are at most a two-point jump apart. */
export function groupsOf(position: Position, chains: Chains): Group[] {
  const { chainAt, color } = chains;
  const parts = loneChains(chains).map((part) => ({ ...part, room: 0 }));
  const leader = [...parts.keys()];
  const leaderOf = (chain: number): number => {
    while (leader[chain] !== chain) chain = leader[chain] = leader[leader[chain]];
    return chain;
  };
  const join = (a: number, b: number): void => {
    if (a >= 0 && color[a] === color[b]) leader[leaderOf(a)] = leaderOf(b);
  };

  const owner = chainAt.slice();
  const steps = new Uint8Array(owner.length);
  const queue: number[] = [];
  owner.forEach((chain, index) => chain >= 0 && queue.push(index));
  for (const index of queue) {
    const around = beside(index, position);
    // A shared liberty joins chains even where it is contested.
    if (steps[index] === 1) for (const a of around) for (const b of around) join(chainAt[a], chainAt[b]);
    const chain = owner[index];
    if (chain === CONTESTED) continue;
    if (steps[index]) parts[chain].room++;
    for (const next of around) {
      const other = owner[next];
      if (other === -1 && steps[index] < MOST_STEPS) {
        owner[next] = chain;
        steps[next] = steps[index] + 1;
        queue.push(next);
      } else if (other >= 0 && color[other] !== color[chain]) {
        if (steps[next] > steps[index]) owner[next] = CONTESTED;
      } else if (steps[index] + steps[next] <= 2) join(other, chain);
    }
  }

  const groups = new Map<number, Group>();
  for (const part of parts.sort((a, b) => b.stones - a.stones)) {
    const [chain] = part.chains;
    const group = groups.get(leaderOf(chain));
    if (group) {
      group.chains.push(chain);
      group.stones += part.stones;
      group.room += part.room;
    } else groups.set(leaderOf(chain), part);
  }
  return [...groups.values()];
}

/** The group whose life is plainly at stake: the only one, or by far the largest of those that are shut in. */
export function groupAtStake(groups: Group[]): Group | undefined {
  if (groups.length === 1) return groups[0];
  const [first, second] = groups.filter(({ room }) => room <= SHUT_IN).sort((a, b) => b.stones - a.stones);
  return !second || first.stones >= 2 * second.stones ? first : undefined;
}

/** The chain that has fewer liberties than any other. */
export function weakestOf(chains: Group[]): Group | undefined {
  const [first, second] = chains.toSorted((a, b) => a.room - b.room);
  return !second || first.room < second.room ? first : undefined;
}
