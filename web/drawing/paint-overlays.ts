import type { Analysis } from "../model/analysis.js";
import { indexOf, isOnBoard, type Point } from "../model/position.js";
import type { Overlay } from "../model/work.js";
import type { Scene } from "./scene.js";
import type { Sheet } from "./sheet.js";

/** With fewer CSS pixels to a point than this, a number cannot be read. */
const SMALLEST_NUMBERED = 13;

/** The scene's analysis, if this overlay is on. */
export const analysisFor = ({ analysis, overlays }: Scene, overlay: Overlay): Analysis | undefined =>
  (overlays?.includes(overlay) && analysis) || undefined;

const showsNumbers = ({ layout }: Sheet): boolean => layout.cell >= SMALLEST_NUMBERED * layout.ratio;

/** Under the stones: a plate that joins each pass-alive group and its territory. */
export function paintPlates(sheet: Sheet): void {
  const analysis = analysisFor(sheet.scene, "pass-alive");
  if (!analysis) return;
  sheet.tint((index) => analysis.passAlive[index] + analysis.territory[index] > 0, sheet.theme.good, 0.26);
}

/** On the rims of stones: atari, no liberty, and ladders. */
export function paintDangers(sheet: Sheet): void {
  const { scene, glyphs } = sheet;
  const chains = analysisFor(scene, "atari")?.chains;
  if (chains) {
    sheet.each((index, x, y) => {
      if (!scene.position.stones[index]) return;
      const liberties = chains.liberties[chains.chainAt[index]];
      if (liberties < 2) sheet.stamp(liberties ? glyphs.signs.atari : glyphs.signs.noLiberty, x, y);
    });
  }
  sheet.stampSet(glyphs.signs.ladder, analysisFor(scene, "ladders")?.ladders);
}

/** On every stone its flip count. Those that a flip would not change are quiet. */
export function paintFlips(sheet: Sheet): void {
  const analysis = analysisFor(sheet.scene, "flips");
  const flips = analysis?.flips;
  if (!flips) return;
  const unchanged = analysis.summary.white.stonesWithoutLiberty;
  const legible = showsNumbers(sheet);
  sheet.each((index, x, y) => {
    const count = flips[index];
    if (count < 0 || (count === unchanged && !legible)) return;
    const lettering = count === unchanged ? "quietFlip" : "flip";
    sheet.claim([x, y], (stone) => sheet.glyphs.text(lettering, legible ? String(count) : "", stone));
  });
}

/** One count for each chain, on the free stone nearest to the middle of what can be seen of it. */
export function paintLibertyCounts(sheet: Sheet): void {
  const { scene, glyphs, taken } = sheet;
  const { position, lastMove } = scene;
  const chains = analysisFor(scene, "liberties")?.chains;
  if (!chains || !showsNumbers(sheet)) return;

  const stonesByChain = new Map<number, Point[]>();
  sheet.each((index, x, y) => {
    const chain = chains.chainAt[index];
    if (chain >= 0 && !stonesByChain.get(chain)?.push([x, y])) stonesByChain.set(chain, [[x, y]]);
  });
  const last = lastMove ? indexOf(lastMove, position) : -1;
  for (const [chain, stones] of stonesByChain) {
    const mean = (axis: 0 | 1): number => stones.reduce((sum, stone) => sum + stone[axis], 0) / stones.length;
    const [middleX, middleY] = [mean(0), mean(1)];
    const cost = (stone: Point): number => {
      const index = indexOf(stone, position);
      return (taken.has(index) ? 2e4 : index === last ? 1e4 : 0) + Math.hypot(stone[0] - middleX, stone[1] - middleY);
    };
    const best = stones.reduce((a, b) => (cost(b) < cost(a) ? b : a));
    const count = String(chains.liberties[chain]);
    if (!sheet.claim(best, (stone) => glyphs.text("count", count, stone))) {
      sheet.stamp(glyphs.text("cornerCount", count, 0), ...best);
    }
  }
}

/** In the middles that are still free: pass-alive stones, their territory, and the last liberty of a chain in atari. */
export function paintFates(sheet: Sheet): void {
  const { scene, glyphs } = sheet;
  const { position } = scene;
  const safety = analysisFor(scene, "pass-alive");
  const chains = analysisFor(scene, "atari")?.chains;
  if (!safety && !chains) return;
  const inAtari = (x: number, y: number): boolean => {
    const chain = chains && isOnBoard([x, y], position) ? chains.chainAt[y * position.width + x] : -1;
    return chain >= 0 && chains?.liberties[chain] === 1;
  };
  sheet.each((index, x, y) => {
    if (sheet.taken.has(index)) return;
    const isEmpty = !position.stones[index];
    if (safety?.passAlive[index]) sheet.stamp(glyphs.signs.passAlive, x, y);
    else if (safety?.territory[index]) sheet.stamp(glyphs.territory[safety.territory[index]], x, y);
    else if (isEmpty && (inAtari(x - 1, y) || inAtari(x + 1, y) || inAtari(x, y - 1) || inAtari(x, y + 1))) {
      sheet.stamp(glyphs.signs.lastLiberty, x, y);
    }
  });
}
