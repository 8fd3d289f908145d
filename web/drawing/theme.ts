/** The colours of a board by day. Each key is also a CSS custom property, such as `--twoeyes-wood`. */
export const LIGHT = {
  wood: "#dcc193",
  line: "#5f4a2c",
  black: "#17181b",
  white: "#f7f5ef",
  /** What is pointed at or asked about. */
  accent: "#1766d1",
  /** What is safe or works. */
  good: "#17804f",
  /** What is in atari or fails. */
  bad: "#d92b20",
  /** Ladders, kos and escapes. */
  warning: "#c75b00",
  flip: "#8440c9",
};

export type Theme = typeof LIGHT;

/** The wood is dimmed only so far that black stones still stand out on it. */
export const DARK: Theme = {
  ...LIGHT,
  wood: "#a8916b",
  line: "#2b2113",
  black: "#101113",
  white: "#e9e7e1",
  accent: "#0d55bd",
  good: "#0b6b3e",
  bad: "#cc1f16",
  warning: "#a84500",
};
