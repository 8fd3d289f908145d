import { TwoeyesError } from "../model/error.js";

/** Styles are set through the CSSOM, which a strict Content-Security-Policy allows. */
export function create<K extends keyof HTMLElementTagNameMap>(
  name: K,
  attributes: Record<string, string> = {},
  css = "",
): HTMLElementTagNameMap[K] {
  const element = document.createElement(name);
  for (const [key, value] of Object.entries(attributes)) element.setAttribute(key, value);
  if (css) element.style.cssText = css;
  return element;
}

/** A new canvas, by its context. */
export function createCanvas(
  width: number,
  height: number,
  settings?: CanvasRenderingContext2DSettings,
): CanvasRenderingContext2D {
  const context = Object.assign(create("canvas"), { width, height }).getContext("2d", settings);
  if (!context) throw new TwoeyesError("unsupported", "This browser cannot draw on a canvas.");
  return context;
}

/** Read out, but not seen. */
export const UNSEEN = "position:absolute;width:1px;height:1px;overflow:hidden;clip-path:inset(50%);white-space:nowrap";
