// Positions as diagrams: X is Black, O is White, and a dot is an empty point.

/** Rows end at a line break or a slash; spaces mean nothing. */
export function diagram(text, rest = {}) {
  const rows = text.replaceAll(" ", "").split(/[\n/]/).filter(Boolean);
  const stones = Uint8Array.from(rows.join(""), (symbol) => ".XO".indexOf(symbol));
  return { width: rows[0].length, height: rows.length, stones, ...rest };
}

/** The position on one line, with slashes between its rows. */
export function drawn({ width, stones }) {
  return Array.from(stones, (stone, i) => (i > 0 && i % width === 0 ? "/" : "") + ".XO"[stone]).join("");
}
