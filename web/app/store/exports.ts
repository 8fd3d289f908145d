import { toPng } from "../../board/picture.js";
import type { Scene } from "../../drawing/scene.js";
import { writeGrid } from "../../formats/grid.js";
import { writeSenseis } from "../../formats/senseis-write.js";
import { writeSgf } from "../../formats/sgf-write.js";
import { writeSvg } from "../../formats/svg.js";
import { fileNameOf } from "../state/title.js";
import { doc } from "./document.js";
import { download } from "./files.js";
import { picture } from "./scene.js";
import { viewed } from "./ui.js";

/** A way to take the board out of the page. */
export interface ExportFormat {
  name: string;
  extension: string;
  about: string;
  /** Throws if the format cannot hold the board. */
  write(): string | Promise<Blob>;
}

const inView = (): Scene => ({ ...picture.value, crop: viewed.value ?? picture.value.crop });

export const PNG: ExportFormat = {
  name: "PNG",
  extension: "png",
  about: "A picture of what you see, overlays included.",
  write: () => toPng(inView()),
};

export const SVG: ExportFormat = {
  name: "SVG",
  extension: "svg",
  about: "A picture of what you see that stays sharp in print.",
  write: () => writeSvg(inView()),
};

export const SGF: ExportFormat = {
  name: "SGF",
  extension: "sgf",
  about: "The whole game, with its variations, comments and marks.",
  write: () => writeSgf(doc.value.game),
};

const SENSEIS: ExportFormat = {
  name: "Diagram",
  extension: "txt",
  about: "This position and its marks, as Sensei’s Library writes them.",
  write() {
    const { position, marks, crop } = picture.value;
    return writeSenseis(position, { marks, crop: crop ?? undefined, title: doc.value.title });
  },
};

export const GRID: ExportFormat = {
  name: "Grid",
  extension: "txt",
  about: "This position as rows of X, O and dots. It holds a board of any size.",
  write: () => writeGrid(picture.value.position),
};

export const EXPORT_FORMATS = [PNG, SVG, SGF, SENSEIS, GRID];

export const saveAs = (format: ExportFormat, content: string | Blob): void =>
  download(content, `${fileNameOf(doc.value.title)}.${format.extension}`);
