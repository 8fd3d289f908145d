import { DARK, LIGHT, type Theme } from "../drawing/theme.js";
import type { Size } from "../model/position.js";
import { create } from "./dom.js";

/** A board is drawn when it comes this near to the screen, so that scrolling never shows it blank. */
const NEAR_SCREEN = "600px";

/** Watches what a picture depends on besides its scene: the size, the pixel ratio, the colours, and being in sight. */
export class Surface {
  /** In device pixels. Zero until the element has been laid out. */
  size: Size = { width: 0, height: 0 };
  ratio = 1;
  inSight = false;
  /** Ends once the size is known and whether the element is in sight, or at once in a tab where neither is told. */
  readonly measured: Promise<void>;
  #theme: Theme | null = null;
  /** One unseen element for each colour. The browser resolves its custom property, and tells of a change by a transition. */
  readonly #probes = Object.keys(LIGHT).map((name) => ({
    name: name as keyof Theme,
    element: create("i", {}, "position:absolute;visibility:hidden;transition:color 1ms;forced-color-adjust:none"),
  }));

  /** `onChange` is told whether the picture is wanted before the browser next paints. */
  constructor(root: HTMLElement, onChange: (urgent: boolean) => void, signal: AbortSignal) {
    const resizes = new ResizeObserver(([{ contentRect, devicePixelContentBoxSize }]) => {
      const exact = devicePixelContentBoxSize?.[0];
      const ratio = (this.ratio = devicePixelRatio);
      // The exact size is missing in Safari, and ignores an emulated ratio in Chromium.
      const pixels = (css: number, device = 0): number =>
        Math.abs(device - css * ratio) < 2 ? device : Math.round(css * ratio);
      this.size = {
        width: pixels(contentRect.width, exact?.inlineSize),
        height: pixels(contentRect.height, exact?.blockSize),
      };
      onChange(true);
    });
    const measure = (): void => {
      resizes.unobserve(root);
      resizes.observe(root);
      matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener("change", measure, { once: true, signal });
    };
    measure();

    let onSighting: () => void;
    this.measured = new Promise((resolve) => {
      signal.addEventListener("abort", (onSighting = () => resolve()));
      if (document.hidden) resolve();
    });
    const sightings = new IntersectionObserver(
      (entries) => {
        this.inSight = entries[entries.length - 1].isIntersecting;
        // A hidden element has no transitions, and so may have missed a change of colour.
        this.#theme = null;
        onSighting();
        onChange(true);
      },
      { rootMargin: NEAR_SCREEN },
    );
    sightings.observe(root);
    const print = (): void => {
      this.inSight = true;
      onChange(true);
    };
    addEventListener("beforeprint", print, { signal });

    const dark = matchMedia("(prefers-color-scheme: dark)");
    const recolor = (): void => {
      for (const { name, element } of this.#probes) {
        element.style.color = `var(--twoeyes-${name}, ${(dark.matches ? DARK : LIGHT)[name]})`;
      }
      this.#theme = null;
      onChange(false);
    };
    recolor();
    root.append(...this.#probes.map(({ element }) => element));
    root.addEventListener("transitionend", recolor, { signal });
    dark.addEventListener("change", recolor, { signal });

    signal.addEventListener("abort", () => {
      resizes.disconnect();
      sightings.disconnect();
    });
  }

  /** The same object until a colour changes. */
  get theme(): Theme {
    this.#theme ??= Object.fromEntries(
      this.#probes.map(({ name, element }) => [name, getComputedStyle(element).color]),
    ) as Theme;
    return this.#theme;
  }
}
