import { centerOf, clamp, contains, fitLayout, rulersOf, type Layout } from "../drawing/layout.js";
import { areaOf, type Scene } from "../drawing/scene.js";
import { pointName } from "../model/coordinates.js";
import { sameMove, type Point, type Rect } from "../model/position.js";
import { Aim } from "./aim.js";
import { windowOf, type Stage } from "./camera.js";
import { ARROWS, CursorGrid } from "./cursor-grid.js";
import { create, UNSEEN } from "./dom.js";
import { pointsBetween, watchGestures } from "./gestures.js";
import { Navigation } from "./navigation.js";
import type { BoardViewOptions, InputMode, Stroke } from "./options.js";
import { Renderer } from "./renderer.js";
import { Surface } from "./surface.js";
import { BOARD_WORDS, fill, type BoardWords } from "./words.js";

/** With fewer CSS pixels to a point than this, a finger aims first and confirms second. */
const SMALLEST_TAPPABLE = 24;
/** What one key press zooms by, and the share of the view that it pans by. */
const KEY_ZOOM = 1.5;
const KEY_PAN = 0.25;

const samePoint = (a: Point | null, b: Point | null): boolean => (a && b ? sameMove(a, b) : a === b);

/** A board in the page. It fills its host, shows the scene that it is given, and reports what the user does. */
export class BoardView {
  readonly #root = create(
    "div",
    {},
    "position:relative;width:100%;height:100%;user-select:none;-webkit-user-select:none",
  );
  readonly #live = create("div", { "aria-live": "polite", "aria-atomic": "true" }, UNSEEN);
  readonly #renderer = new Renderer();
  readonly #aim = new Aim((point) => this.#activate(point, false));
  readonly #life = new AbortController();
  readonly #options: BoardViewOptions;
  readonly #words: BoardWords;
  readonly #surface: Surface;
  readonly #grid: CursorGrid;
  readonly #navigation: Navigation | null;
  #scene: Scene | null = null;
  #input: InputMode = "click";
  #frame = 0;
  #inSight = false;
  #hovered: Point | null = null;
  /** The last point of the stroke being painted. */
  #brushAt: Point | null = null;

  constructor(host: HTMLElement, options: BoardViewOptions = {}) {
    const { canvas } = this.#renderer;
    this.#options = options;
    this.#words = { ...BOARD_WORDS, ...options.words };
    this.#surface = new Surface(this.#root, (urgent) => (urgent ? this.#draw() : this.#redraw()), this.#life.signal);
    this.#navigation = options.navigable ? this.#navigate() : null;
    this.#grid = new CursorGrid(this.#words, {
      move: (point) => {
        if (point) this.#navigation?.follow(point);
        this.#hover(point);
      },
      activate: (point, shift) => this.#activate(point, shift),
      key: (event) => this.#useKey(event),
    });
    watchGestures(canvas, {
      paints: () => this.#input === "paint",
      hover: (place) => this.#hover(place && this.#pointAt(place)),
      tap: (place, { touch, shift }) => this.#tap(this.#pointAt(place), touch, shift),
      stroke: (phase, place) => this.#stroke(phase, this.#pointAt(place)),
      drag: (dx, dy) => this.#navigation?.pan(...this.#toPixels([-dx, -dy])),
      pinch: (factor, place) => this.#navigation?.zoom(factor, this.#toPixels(place)),
    });
    canvas.ariaHidden = "true";
    canvas.style.cssText = "position:absolute;inset:0;width:100%;height:100%;-webkit-tap-highlight-color:transparent";
    this.#root.append(canvas, this.#grid.element, this.#aim.element, this.#live);
    if (this.#navigation) this.#root.append(this.#navigation.minimap.element);
    host.append(this.#root);
  }

  /** Draws the scene at the next frame. A board of another size is shown whole. */
  show(scene: Scene): void {
    const before = this.#scene?.position;
    this.#scene = scene;
    if (before && (before.width !== scene.position.width || before.height !== scene.position.height)) {
      this.view = this.#grid.cursor = null;
      this.#hover(null);
    }
    if (before?.stones !== scene.position.stones) this.#aim.point = null;
    this.#redraw();
  }

  get input(): InputMode {
    return this.#input;
  }

  set input(mode: InputMode) {
    if (mode !== this.#input) this.#aim.point = null;
    this.#input = mode;
    this.#redraw();
  }

  /** The points in view, or null for the whole board. Setting it does not call `onViewChange`. */
  get view(): Rect | null {
    return this.#navigation?.view ?? null;
  }

  set view(view: Rect | null) {
    if (this.#navigation) this.#navigation.view = view;
    this.#redraw();
  }

  fit(): void {
    this.#navigation?.fit();
  }

  zoomBy(factor: number): void {
    this.#navigation?.zoom(factor);
  }

  /** Moves the view right and down by these shares of its size. */
  panBy(across: number, down: number): void {
    const { width, height } = this.#surface.size;
    this.#navigation?.pan(across * width, down * height);
  }

  /** Jumps the view to a point or a block of points, and puts the cursor there. */
  reveal(where: Point | Rect): void {
    const rect = "x" in where ? where : { x: where[0], y: where[1], width: 1, height: 1 };
    this.#grid.cursor = [rect.x + (rect.width >> 1), rect.y + (rect.height >> 1)];
    this.#navigation?.reveal(rect);
    this.#redraw();
  }

  /** Where a point now lies in the browser's window. */
  clientPointOf(point: Point): { x: number; y: number } {
    const layout = this.#layout();
    const { left, top } = this.#root.getBoundingClientRect();
    const [x, y] = layout ? centerOf(point, layout) : [NaN, NaN];
    return { x: left + x / this.#surface.ratio, y: top + y / this.#surface.ratio };
  }

  /** Has a screen reader say something, also if it is what it said last. */
  announce(text: string): void {
    this.#live.textContent = this.#live.textContent === text ? `${text}\u00a0` : text;
  }

  /** Draws now. Ends once the board has been measured, and drawn unless it is off screen. */
  async drawn(): Promise<void> {
    await this.#surface.measured;
    this.#draw();
  }

  focus(): void {
    this.#draw();
    this.#grid.focus();
  }

  /** Removes the board, and frees all that it held. */
  destroy(): void {
    this.#life.abort();
    cancelAnimationFrame(this.#frame);
    this.#scene = null;
    this.#renderer.release();
    this.#root.remove();
  }

  #stage(): Stage | null {
    const { size, ratio } = this.#surface;
    if (!this.#scene || !size.width || !size.height) return null;
    return { area: areaOf(this.#scene), fit: fitLayout(this.#scene, size, ratio) };
  }

  #layout(): Layout | null {
    const stage = this.#stage();
    return stage && (this.#navigation?.layoutOn(stage) ?? stage.fit);
  }

  #redraw(): void {
    this.#frame ||= requestAnimationFrame(() => this.#draw());
  }

  #draw(): void {
    cancelAnimationFrame(this.#frame);
    this.#frame = 0;
    const { inSight } = this.#surface;
    if (inSight !== this.#inSight) this.#options.onSightChange?.((this.#inSight = inSight));
    const [scene, layout] = [this.#scene, this.#layout()];
    if (!scene || !layout) return;
    if (inSight) {
      const { theme } = this.#surface;
      this.#renderer.draw(scene, layout, theme);
      this.#navigation?.drawMap(scene, layout, theme);
      this.#aim.draw(scene, layout, theme, (point) =>
        fill(this.#words.tapAgain, { point: pointName(point, scene.position) }),
      );
    } else this.#renderer.release();
    // Also off screen, so that Tab and a screen reader can reach the board.
    this.#grid.draw(scene, layout);

    // A swipe scrolls the page, unless it paints or has somewhere to pan.
    const takesSwipes = this.#input === "paint" || this.view;
    const { style } = this.#renderer.canvas;
    style.touchAction = takesSwipes ? "none" : this.#navigation ? "pan-x pan-y" : "manipulation";
    style.cursor = { none: "", click: "pointer", paint: "crosshair" }[this.#input];
  }

  #navigate(): Navigation {
    const navigation: Navigation = new Navigation(
      () => this.#stage(),
      () => {
        this.#aim.point = null;
        this.#redraw();
        this.#options.onViewChange?.(navigation.view);
      },
    );
    const onWheel = (event: WheelEvent): void => {
      // A pinch on a touchpad comes as small turns of the wheel with Control held.
      const pixels = event.deltaY * (event.deltaMode ? 30 : 1) * (event.ctrlKey ? 4 : 1);
      const moved = navigation.zoom(
        2 ** (-clamp(pixels, -240, 240) / 240),
        this.#toPixels([event.offsetX, event.offsetY]),
      );
      if (moved || navigation.view || event.ctrlKey) event.preventDefault();
    };
    this.#renderer.canvas.addEventListener("wheel", onWheel, { passive: false });
    return navigation;
  }

  #useKey({ key, shiftKey }: KeyboardEvent): boolean {
    const arrow = shiftKey && ARROWS[key];
    if (!this.#navigation) return false;
    if (arrow) this.panBy(arrow[0] * KEY_PAN, arrow[1] * KEY_PAN);
    else if (key === "+" || key === "=") this.zoomBy(KEY_ZOOM);
    else if (key === "-") this.zoomBy(1 / KEY_ZOOM);
    else if (key === "0") this.fit();
    else return false;
    // The cursor comes along, or the next arrow key would throw the view back.
    const [{ view }, { cursor }] = [this, this.#grid];
    if (view && cursor && !contains(view, cursor))
      this.#grid.cursor = [view.x + (view.width >> 1), view.y + (view.height >> 1)];
    return true;
  }

  #toPixels([x, y]: Point): Point {
    return [x * this.#surface.ratio, y * this.#surface.ratio];
  }

  /** The point at a place on the canvas. Null off the board, and under the coordinates of a zoomed one. */
  #pointAt(place: Point): Point | null {
    const [scene, layout] = [this.#scene, this.#layout()];
    if (!scene || !layout) return null;
    const pixel = this.#toPixels(place);
    if (this.view && rulersOf(scene).top && !contains(windowOf(layout), pixel)) return null;
    const point: Point = [
      Math.floor((pixel[0] - layout.left) / layout.cell),
      Math.floor((pixel[1] - layout.top) / layout.cell),
    ];
    return contains(areaOf(scene), point) ? point : null;
  }

  #hover(point: Point | null): void {
    if (!samePoint(point, this.#hovered)) this.#options.onHover?.((this.#hovered = point));
  }

  #tap(point: Point | null, touch: boolean, shift: boolean): void {
    const isSmall = (this.#layout()?.cell ?? 0) < SMALLEST_TAPPABLE * this.#surface.ratio;
    const aims = touch && isSmall && !samePoint(point, this.#aim.point);
    if (point && this.#input === "click" && !aims) return this.#activate(point, shift);
    this.#aim.point = this.#input === "click" ? point : null;
    this.#hover(point);
    this.#redraw();
  }

  #activate(point: Point, shift: boolean): void {
    if (this.#aim.point) this.#hover((this.#aim.point = null));
    this.#grid.cursor = point;
    this.#redraw();
    if (this.#input === "click") this.#options.onActivate?.(point, { shift });
    else if (this.#input === "paint") for (const phase of ["start", "end"] as const) this.#stroke(phase, point);
  }

  /** A stroke starts at its first point on the board, wherever the pointer went down. */
  #stroke(phase: Stroke["phase"], point: Point | null): void {
    const from = this.#brushAt;
    this.#brushAt = phase === "end" ? null : (point ?? from);
    if (phase === "end") {
      if (from) this.#options.onStroke?.({ phase, points: [] });
    } else if (point && !samePoint(point, from)) {
      this.#options.onStroke?.(
        from ? { phase: "move", points: pointsBetween(from, point) } : { phase: "start", points: [point] },
      );
    }
  }
}
