// The definitions, written out with no regard for speed. It shares no code and no method with the engine.

export const STONE = { black: 1, white: 2 };

export function around({ width, height }, point) {
  const [x, y] = [point % width, Math.floor(point / width)];
  return [
    y > 0 && point - width,
    x > 0 && point - 1,
    x < width - 1 && point + 1,
    y < height - 1 && point + width,
  ].filter((next) => next !== false);
}

/** The connected set of `first`, among the points whose stone passes `test`, and the points that edge it. */
function grow(position, first, test) {
  const inside = new Set([first]);
  const edge = new Set();
  for (const point of inside) {
    for (const next of around(position, point)) (test(position.stones[next]) ? inside : edge).add(next);
  }
  return { points: [...inside].sort((a, b) => a - b), edge: [...edge].sort((a, b) => a - b) };
}

function chainAt(position, point) {
  const stone = position.stones[point];
  const { points, edge } = grow(position, point, (other) => other === stone);
  return { stone, points, liberties: edge.filter((next) => position.stones[next] === 0) };
}

function partition(position, isMember, setAt) {
  const taken = new Set();
  const sets = [];
  position.stones.forEach((stone, point) => {
    if (!isMember(stone) || taken.has(point)) return;
    sets.push(setAt(point));
    sets.at(-1).points.forEach((each) => taken.add(each));
  });
  return sets;
}

export const chainsOf = (position) => partition(position, Boolean, (point) => chainAt(position, point));

export const pointsOf = (mask) => [...mask.keys()].filter((point) => mask[point]);

export const withoutLiberty = (position) =>
  chainsOf(position).flatMap(({ points, liberties }) => (liberties.length ? [] : points));

export function changed(position, points, stone) {
  const stones = position.stones.slice();
  for (const point of points) stones[point] = stone;
  return { ...position, stones };
}

export const lifted = (position) => changed(position, withoutLiberty(position), 0);

export const flipsOf = (position) =>
  Array.from(position.stones, (stone, point) => {
    if (stone === 0) return -1;
    const flipped = changed(position, [point], 3 - stone);
    return withoutLiberty(flipped).filter((each) => flipped.stones[each] === 2).length;
  });

/** The position after a stone is put on a point, with the stones that came off and whether they were its own. */
export function put(position, point, stone) {
  const placed = changed(position, [point], stone);
  const breathless = (each) => {
    const { points, liberties } = chainAt(placed, each);
    return liberties.length ? [] : points;
  };
  const enemies = around(placed, point).filter((next) => placed.stones[next] === 3 - stone);
  const taken = [...new Set(enemies.flatMap(breathless))];
  const removed = taken.length ? taken.sort((a, b) => a - b) : breathless(point);
  return { position: changed(placed, removed, 0), removed, isSuicide: removed.includes(point) };
}

/** Benson's test in rounds. `regions` lists each one's points, its walls, and the chains that it is vital to. */
export function benson(position, stone, suicide) {
  const { stones } = position;
  const chains = chainsOf(position).filter((chain) => chain.stone === stone);
  const owner = new Map(chains.flatMap((chain) => chain.points.map((point) => [point, chain])));
  const isOpen = (other) => other !== stone;
  const regions = partition(position, isOpen, (point) => grow(position, point, isOpen))
    .filter(({ points }) => points.some((point) => stones[point] === 0))
    .map(({ points, edge }) => {
      const walls = [...new Set(edge.map((point) => owner.get(point)))];
      const tested = points.filter((point) => suicide || stones[point] === 0);
      const touches = (chain) => tested.every((point) => around(position, point).some((n) => owner.get(n) === chain));
      return { points, walls, vitalTo: walls.filter(touches) };
    });

  const kept = new Set(chains);
  const closed = () => regions.filter(({ walls }) => walls.every((chain) => kept.has(chain)));
  for (let before = -1; before !== kept.size;) {
    before = kept.size;
    const eyes = closed().flatMap(({ vitalTo }) => vitalTo);
    for (const chain of chains) if (eyes.indexOf(chain) === eyes.lastIndexOf(chain)) kept.delete(chain);
  }
  const isInner = (point) => !around(position, point).some((next) => owner.has(next));
  const territory = closed().filter(({ points, walls }) => walls.length && points.filter(isInner).length < 2);
  const sorted = (sets) => sets.flatMap(({ points }) => points).sort((a, b) => a - b);
  return { alive: sorted([...kept]), territory: sorted(territory), chains, kept, regions };
}

/** Pass-alive by its definition: the stones still there in every position that the opponent alone can reach. */
export function neverCaptured(position, stone, suicide) {
  let safe = pointsOf(position.stones).filter((point) => position.stones[point] === stone);
  const reached = new Map([[position.stones.join(""), position]]);
  for (const current of reached.values()) {
    safe = safe.filter((point) => current.stones[point] === stone);
    if (safe.length === 0) break;
    current.stones.forEach((occupant, point) => {
      if (occupant !== 0) return;
      const next = put(current, point, 3 - stone);
      if (suicide || !next.isSuicide) reached.set(next.position.stones.join(""), next.position);
    });
  }
  return safe;
}
