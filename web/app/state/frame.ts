import { sameMove, type Frame, type Point } from "../../model/position.js";

/** What a point can be made: part of the fight, an escape from it, or neither. */
export type FrameBrush = "area" | "escapes" | "outside";

/** Makes `points` part of the frame's area, or escapes, or neither. */
export function paintFrame(frame: Frame, points: readonly Point[], brush: FrameBrush): Frame {
  const painted = (part: "area" | "escapes"): Point[] => [
    ...frame[part].filter((point) => !points.some((other) => sameMove(point, other))),
    ...(part === brush ? points : []),
  ];
  return { ...frame, area: painted("area"), escapes: painted("escapes") };
}
