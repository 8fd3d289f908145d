/** What went wrong. Codes are stable: programs may branch on them. */
export type ErrorCode =
  /** A position whose sides, array or stone values are not valid. */
  | "bad-position"
  /** Any other argument that is missing or of the wrong kind. */
  | "bad-argument"
  /** Input past a stated limit. */
  | "too-large"
  | "off-board"
  | "occupied"
  | "suicide"
  | "ko"
  /** `solve` was asked about an empty point. */
  | "empty-target"
  /** `solve` was given a position that holds a chain without a liberty. */
  | "illegal-position"
  /** Text or bytes that cannot be read as a board or a game. */
  | "bad-input"
  /** A link that was cut short or mistyped. */
  | "bad-link"
  /** A link or a saved board written by a later release. */
  | "newer-version"
  /** The chosen output format cannot hold this board. */
  | "cannot-write"
  /** The runtime lacks WebAssembly or its SIMD instructions. */
  | "unsupported";

/** Bad input. The message is for a person, and the engine is still usable afterwards. */
export class TwoeyesError extends Error {
  override readonly name = "TwoeyesError";

  constructor(
    readonly code: ErrorCode,
    message: string,
  ) {
    super(message);
  }
}
