import { legacyHookDecode } from "@exodus/bytes/encoding-browser.js";
import { readGrid } from "./grid.js";
import { looksLikeLink, readLink } from "./link.js";
import { badInput, checkInput, type Reading } from "./reading.js";
import { readSenseis, senseisStart } from "./senseis.js";
import { charsetOf, dropFalseEscapes, sgfStart } from "./sgf-syntax.js";
import { readSgf } from "./sgf.js";
import { isShowboard, readShowboard } from "./showboard.js";

export type { Format, Reading } from "./reading.js";

/**
 * Reads SGF, Sensei's Library diagrams, `showboard` output, a grid, a contest input or a link, telling them by content.
 * Pass a file as bytes, so that the character set that an SGF names can be used.
 */
export function read(input: string | Uint8Array): Reading {
  const isText = typeof input === "string";
  checkInput(input);
  // eslint-disable-next-line no-control-regex -- What was saved from a terminal has colour codes in it.
  const text = (isText ? input : legacyHookDecode(input, "utf-8")).replace(/\x1b\[[\d;]{0,20}m/g, "");
  if (!/\S/.test(text)) throw badInput("The input is empty.");

  // A comment may hold a diagram, and a title anything: the format that starts first contains the other.
  const sgf = sgfStart(text);
  const senseis = senseisStart(text);
  if (sgf >= 0 && (senseis < 0 || sgf < senseis)) {
    const charset = isText ? null : charsetOf(text);
    return readSgf(isText || !charset ? dropFalseEscapes(text) : legacyHookDecode(input, charset));
  }
  if (senseis >= 0) return readSenseis(text);
  if (isShowboard(text)) return readShowboard(text);
  if (!looksLikeLink(text)) return readGrid(text);
  const work = readLink(text);
  return { format: "link", games: [work.game], warnings: [], work };
}
