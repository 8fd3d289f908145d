import { pointsIn } from "../model/coordinates.js";
import type { Game, GameNode } from "../model/game.js";
import {
  emptyPosition,
  indexOf,
  type Color,
  type Move,
  type Point,
  type Position,
  type Stone,
} from "../model/position.js";
import { badInput, checkLimit, quote } from "./reading.js";
import {
  KO_PROPERTY,
  MARK_PROPERTIES,
  parseSgfPoint,
  parseSgfRect,
  SETUP_PROPERTIES,
  SGF_MAX_SIDE,
} from "./sgf-points.js";
import type { SgfListener } from "./sgf-syntax.js";

const MAX_NODES = 1_000_000;

/** Seven characters can stand for 2,704 points, so each point of a rectangle weighs this much against the limit. */
const EXPANSION_WEIGHT = 16;

const withoutSpace = (value: string): string => value.replace(/\s/g, "");

/** Gives the properties of one game their meaning. */
export class GameBuilder implements SgfListener {
  private readonly nodes: GameNode[] = [];
  /** The node that the next one follows. */
  private tip = -1;
  private readonly forks: number[] = [];
  /** The root's values wait here until it ends, since SZ may come after the points that it applies to. */
  private rootValues: [name: string, value: string][] | null = [];
  private start: Position = emptyPosition(19, 19);
  /** The first fault. It is thrown only at the end, so that the scan finds where the next game starts. */
  private fault?: string;

  constructor(
    private readonly count: (items: number) => void,
    readonly warn: (message: string) => void,
  ) {}

  node(): void {
    this.endRoot();
    this.count(1);
    this.tip = this.nodes.push({ parent: this.tip }) - 1;
    checkLimit(this.nodes.length, MAX_NODES, "nodes in one game");
  }

  openBranch(): void {
    this.endRoot();
    this.count(1);
    this.forks.push(this.tip);
  }

  closeBranch(): void {
    this.endRoot();
    this.tip = this.forks.pop() ?? -1;
  }

  value(name: string, value: string): void {
    if (name !== "B" && name !== "W") this.count(1);
    if (this.rootValues) this.rootValues.push([name, value]);
    else if (name === "B" || name === "W") this.play(name, value);
    else this.property(this.nodes[this.tip], name, value);
  }

  /** The game, with what the root says of the position moved into its start. */
  finish(): Game {
    if (this.fault) throw badInput(this.fault);
    const { start } = this;
    const game: Game = { start, nodes: this.nodes };
    const { toPlay, properties = {}, ...root } = this.nodes[0];
    if (toPlay || Number(withoutSpace(properties.HA?.[0] ?? "")) >= 2) start.toPlay = toPlay ?? "white";

    const { [KO_PROPERTY]: kos, ...kept } = properties;
    const ko = kos && parseSgfPoint(kos[0], start);
    if (ko && !start.stones[indexOf(ko, start)]) start.ko = ko;
    const crop = kept.VW?.length === 1 && parseSgfRect(kept.VW[0], start);
    if (crop) {
      delete kept.VW;
      if (crop.width * crop.height < start.stones.length) game.crop = crop;
    }
    this.nodes[0] = Object.keys(kept).length > 0 ? { ...root, properties: kept } : root;
    return game;
  }

  private endRoot(): void {
    const values = this.rootValues;
    if (!values || this.nodes.length === 0) return;
    this.rootValues = null;
    for (const [name, value] of values) {
      if (name === "SZ") this.setSize(withoutSpace(value));
      if (name === "GM" && Number(withoutSpace(value) || 1) !== 1) {
        this.fault ??= `This SGF is not a game of Go: it has ${quote(`GM[${value}]`)}, and Go is GM[1].`;
      }
    }
    for (const [name, value] of values) {
      if (name === "B" || name === "W") this.play(name, value);
      else if (!/^(GM|FF|CA|SZ)$/.test(name)) this.property(this.nodes[0], name, value);
    }
  }

  private setSize(value: string): void {
    const [, columns, rows = columns] = /^\+?(\d+)(?::(\d+))?$/.exec(value || "19") ?? [];
    const [width, height] = [Number(columns), Number(rows)];
    if (Math.min(width, height) >= 1 && Math.max(width, height) <= SGF_MAX_SIDE)
      this.start = emptyPosition(width, height);
    else this.fault ??= `${quote(`SZ[${value}]`)} is not a board size: in SGF a side is from 1 to ${SGF_MAX_SIDE}.`;
  }

  /** The root holds no move, and no node holds two: such a move gets a node of its own. */
  private play(name: string, value: string): void {
    const color: Color = name === "B" ? "black" : "white";
    const move: Move | null =
      parseSgfPoint(value, this.start) ?? (/^(tt|pass)?$/.test(withoutSpace(value)) ? "pass" : null);
    if (!move) {
      this.fault ??= this.offBoard(name, value);
      return;
    }
    if (this.nodes[this.tip].play) this.warn("A node holds two moves. They were played one after the other.");
    if (this.tip === 0 || this.nodes[this.tip].play) this.node();
    const node = this.nodes[this.tip];
    node.play = { color, move };
    if (node.toPlay) delete node.toPlay; // The move was written after it, and so decides.
  }

  private property(node: GameNode, name: string, value: string): void {
    const stone = SETUP_PROPERTIES.indexOf(name) as Stone | -1;
    const shape = MARK_PROPERTIES[name];
    if (stone !== -1 && node.parent < 0) this.placeAtStart(name, value, stone);
    else if (stone !== -1) {
      const points = this.points(value);
      if (!points) this.fault ??= this.offBoard(name, value);
      for (const point of points ?? []) (node.setup ??= []).push({ point, stone });
    } else if (shape) {
      const points = this.points(value);
      if (!points) this.warn(`${this.offBoard(name, value)} The mark was left out.`);
      for (const point of points ?? []) (node.marks ??= []).push({ point, shape });
    } else if (name === "LB") {
      const colon = value.indexOf(":");
      const point = colon >= 0 && parseSgfPoint(value.slice(0, colon), this.start);
      if (point) (node.marks ??= []).push({ point, label: value.slice(colon + 1) });
      else if (value) this.warn(`${this.offBoard(name, value)} The label was left out.`);
    } else if (name === "C") {
      if (value) node.comment = node.comment ? `${node.comment}\n${value}` : value;
    } else if (name === "PL" && /^\s*(b|w|1|2|black|white)\s*$/i.test(value)) {
      node.toPlay = /[b1]/i.test(value) ? "black" : "white";
    } else ((node.properties ??= {})[name] ??= []).push(value);
  }

  private placeAtStart(name: string, value: string, stone: Stone): void {
    const rect = parseSgfRect(value, this.start);
    if (!rect && value.trim()) this.fault ??= this.offBoard(name, value);
    if (!rect) return;
    this.count(rect.height - 1);
    for (let y = rect.y; y < rect.y + rect.height; y++) {
      const from = indexOf([rect.x, y], this.start);
      this.start.stones.fill(stone, from, from + rect.width);
    }
  }

  /** The points of a value, which may be empty. Null if they are not on the board. */
  private points(value: string): Point[] | null {
    if (!value.trim()) return [];
    const rect = parseSgfRect(value, this.start);
    if (rect) this.count(EXPANSION_WEIGHT * (rect.width * rect.height - 1));
    return rect && pointsIn(rect);
  }

  private offBoard(name: string, value: string): string {
    return `${quote(`${name}[${value}]`)} is not a point of the ${this.start.width}x${this.start.height} board.`;
  }
}
