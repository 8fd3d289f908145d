import { sameMove, type Frame, type Point } from "../../model/position.js";

/** Makes `points` part of the frame's area, or escapes, or neither. */
export function paintFrame(frame: Frame, points: readonly Point[], brush: keyof Frame | "outside"): Frame {
  const painted = (part: keyof Frame): Point[] => [
    ...frame[part].filter((point) => !points.some((other) => sameMove(point, other))),
    ...(part === brush ? points : []),
  ];
  return { area: painted("area"), escapes: painted("escapes") };
}
