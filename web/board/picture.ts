import { clamp, pictureLayout } from "../drawing/layout.js";
import { areaOf, type Scene } from "../drawing/scene.js";
import { LIGHT, type Theme } from "../drawing/theme.js";
import { TwoeyesError } from "../model/error.js";
import { Renderer } from "./renderer.js";

/** A picture is made about this wide, where that leaves each point a pixel. Every browser can make such a canvas. */
const WIDEST = 3600;
/** Enough for print. */
const LARGEST_CELL = 80;

/** The scene on a canvas of its own, at `cell` pixels a point. */
export function drawPicture(scene: Scene, options: { cell?: number; theme?: Theme } = {}): HTMLCanvasElement {
  const { width, height } = areaOf(scene);
  const { cell = clamp(Math.floor(WIDEST / Math.max(width, height)), 1, LARGEST_CELL), theme = LIGHT } = options;
  const renderer = new Renderer();
  // A picture is taken to be seen at half size, as on a dense screen. That sets the weight of lines and letters.
  renderer.draw(scene, pictureLayout(scene, cell, cell > 1 ? 2 : 1), theme);
  return renderer.canvas;
}

/** The scene as a PNG file. A giant board gets at least a pixel for each point. */
export function toPng(scene: Scene): Promise<Blob> {
  return new Promise((resolve, reject) => {
    drawPicture(scene).toBlob((blob) => {
      if (blob) resolve(blob);
      else reject(new TwoeyesError("cannot-write", "This browser cannot make so large a picture. Zoom in on a part."));
    });
  });
}
