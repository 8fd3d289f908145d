// What the page and the worker say to each other.
import type { ErrorCode } from "../model/error.js";
import type { Position } from "../model/position.js";
import type { SolveOptions } from "../model/solution.js";
import type { RemoteMethod } from "./types.js";

export type Request =
  | { kind: "load"; wasm: Uint8Array }
  | { kind: "call"; id: number; method: RemoteMethod; args: unknown[] }
  | { kind: "solve"; id: number; owner: number; position: Position; question: SolveOptions }
  | { kind: "cancel"; id: number }
  | { kind: "favor"; owner: number };

export type Reply =
  | { kind: "result"; id: number; result: unknown }
  /** An error without a code is a fault of the engine, not of the request. */
  | { kind: "error"; id: number; code: ErrorCode | null; message: string }
  | { kind: "progress"; id: number; nodes: number; elapsedMs: number };
