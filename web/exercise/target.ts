// Finds the stones that an exercise is about.
import type { Chains } from "../model/analysis.js";
import { pointName } from "../model/coordinates.js";
import { TwoeyesError } from "../model/error.js";
import { indexOf, opponent, pointAt, type Color, type Point, type Position } from "../model/position.js";
import type { Goal, Work } from "../model/work.js";
import { QUESTION_OF, defends } from "./goals.js";
import { groupAtStake, groupsOf, loneChains, weakestOf, type Group } from "./groups.js";

/** The first stone of a chain. */
export const firstStone = (chain: number, { chainAt }: Chains, position: Position): Point =>
  pointAt(chainAt.indexOf(chain), position);

/** The chains that are meant, the main one first: by the target, by marks, or by the look of the position. */
export function chainsMeant(work: Work, goal: Goal, position: Position, chains: Chains): number[] {
  const isLife = QUESTION_OF[goal] === "life";
  const groups = isLife ? groupsOf(position, chains) : loneChains(chains);
  const choose = isLife ? groupAtStake : weakestOf;
  const holding = (points: Point[]): Group[] => {
    const wanted = new Set(points.map((point) => chains.chainAt[indexOf(point, position)]));
    return groups.filter((group) => group.chains.some((chain) => wanted.has(chain)));
  };
  if (work.target) return holding([work.target])[0].chains;

  const { toPlay } = position;
  const defenderIf = (reader: Color): Color => (defends(goal) ? reader : opponent(reader));
  const marks = (work.game.nodes[work.node ?? 0].marks ?? []).flatMap((mark) => ("shape" in mark ? [mark.point] : []));
  const marked = holding(marks).filter(({ color }) => !toPlay || color === defenderIf(toPlay));
  const defender = defenderIf(toPlay ?? "black");
  const candidates = marked.length ? marked : groups.filter(({ color }) => color === defender);
  // With no side to play, a group of either colour that is shut in settles the side too.
  const group = (isLife && !toPlay && !marked.length && choose(groups)) || choose(candidates);
  if (group) return group.chains;

  const names = candidates
    .slice(0, 3)
    .map((group) => pointName(firstStone(group.chains[0], chains, position), position));
  throw new TwoeyesError(
    "bad-argument",
    names.length
      ? `It is not plain which stones are meant. Name a target, such as ${names.join(" or ")}.`
      : `There is no ${defender} stone to be the target.`,
  );
}
