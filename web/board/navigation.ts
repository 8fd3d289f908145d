import { clamp, contains, type Layout } from "../drawing/layout.js";
import type { Scene } from "../drawing/scene.js";
import type { Theme } from "../drawing/theme.js";
import type { Point, Rect } from "../model/position.js";
import { confine, framing, layoutOf, overview, panned, viewOf, zoomed, type Camera, type Stage } from "./camera.js";
import { ARROWS } from "./cursor-grid.js";
import { Minimap } from "./minimap.js";

/** A jump zooms in until a point has this many CSS pixels, which is enough to read its number. */
const READABLE_CELL = 26;
/** A board that shows at least this much of a point is close enough as it is. */
const CLOSE_ENOUGH = 14;
/** What one key press zooms by, and the share of the view that it pans by. */
const KEY_ZOOM = 1.5;
const KEY_PAN = 0.25;
/** So many pixels of the wheel double the scale, and no single turn counts for more. */
const WHEEL_DOUBLING = 240;

/** Pan and zoom: the state of the camera, and its minimap. */
export class Navigation {
  readonly minimap = new Minimap(([x, y]) => this.#move((camera) => ({ ...camera, x, y })));
  #camera: Camera | null = null;
  /** A view that was asked for, and is taken up once there is a board with a size. */
  #wanted: Rect | null = null;

  /** `stage` is null until the board has a scene and a size. `onMove` follows every move but setting `view`. */
  constructor(
    private readonly stage: () => Stage | null,
    private readonly onMove: () => void,
  ) {}

  layoutOn(stage: Stage): Layout {
    const camera = this.#wanted ? framing(this.#wanted, stage) : this.#camera;
    this.#wanted = null;
    this.#camera = camera && confine(camera, stage);
    return layoutOf(this.#camera, stage);
  }

  /** The points in view, or null for the whole board. */
  get view(): Rect | null {
    const stage = this.stage();
    if (!stage) return this.#wanted;
    const layout = this.layoutOn(stage);
    return this.#camera && viewOf(layout, stage.area);
  }

  set view(view: Rect | null) {
    this.#camera = null;
    this.#wanted = view;
  }

  drawMap(scene: Scene, layout: Layout, theme: Theme): void {
    this.minimap.draw(scene, layout, this.view, theme);
  }

  fit(): void {
    this.#move((_, stage) => overview(stage));
  }

  /** `anchor` is the pixel that stays in place. Says whether the view changed. */
  zoom(factor: number, anchor?: Point): boolean {
    return this.#move((camera, stage) => zoomed(camera, stage, factor, anchor));
  }

  /** Moves the view by some of the surface's pixels. */
  pan(dx: number, dy: number): void {
    this.#move((camera, stage) => panned(camera, stage, dx, dy));
  }

  panByShare(across: number, down: number): void {
    this.#move((camera, stage) => panned(camera, stage, across * stage.fit.width, down * stage.fit.height));
  }

  /** Zooms at `anchor`. A turn that would zoom out of the whole board is left to scroll the page. */
  useWheel(event: WheelEvent, anchor: Point): void {
    // A pinch on a touchpad comes as small turns of the wheel with Control held.
    const pixels = event.deltaY * (event.deltaMode ? 30 : 1) * (event.ctrlKey ? 4 : 1);
    const moved = this.zoom(2 ** clamp(-pixels / WHEEL_DOUBLING, -1, 1), anchor);
    if (moved || this.#camera || event.ctrlKey) event.preventDefault();
  }

  /** Says whether the key is one that pans or zooms. */
  useKey({ key, shiftKey }: KeyboardEvent): boolean {
    const arrow = shiftKey && ARROWS[key];
    if (arrow) this.panByShare(arrow[0] * KEY_PAN, arrow[1] * KEY_PAN);
    else if (key === "+" || key === "=") this.zoom(KEY_ZOOM);
    else if (key === "-") this.zoom(1 / KEY_ZOOM);
    else if (key === "0") this.fit();
    else return false;
    return true;
  }

  /** Centres a block of points, close enough to see its stones if that leaves all of it in view. */
  reveal(rect: Rect): void {
    this.#move((camera, stage) => {
      const framed = framing({ x: rect.x - 1, y: rect.y - 1, width: rect.width + 2, height: rect.height + 2 }, stage);
      return { ...framed, cell: Math.min(framed.cell, camera.cell < CLOSE_ENOUGH ? READABLE_CELL : camera.cell) };
    });
  }

  /** Pans no further than it takes to bring a point into view. */
  follow(point: Point): void {
    const { view } = this;
    if (!view || contains(view, point)) return;
    const past = (at: number, start: number, length: number): number =>
      Math.min(at - start, 0) + Math.max(at - (start + length - 1), 0);
    const [dx, dy] = [past(point[0], view.x, view.width), past(point[1], view.y, view.height)];
    this.#move((camera) => ({ ...camera, x: camera.x + dx, y: camera.y + dy }));
  }

  #move(to: (camera: Camera, stage: Stage) => Camera): boolean {
    const stage = this.stage();
    if (!stage) return false;
    this.layoutOn(stage);
    const before = this.#camera;
    const after = (this.#camera = confine(to(before ?? overview(stage), stage), stage));
    const moved = before?.x !== after?.x || before?.y !== after?.y || before?.cell !== after?.cell;
    if (moved) this.onMove();
    return moved;
  }
}
