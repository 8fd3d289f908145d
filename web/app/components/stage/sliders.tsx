import { ChevronLeft, ChevronRight, Pause, Play, X } from "lucide-preact";
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { moveNumber } from "../../state/tree.js";
import { numeral } from "../../state/words.js";
import { doc, line } from "../../store/document.js";
import { showPlace } from "../../store/moves.js";
import { SPEEDS, playing, seekShow, speed, step, stopShow, togglePlaying, type Show } from "../../store/playback.js";
import { Button } from "../controls/button.js";
import { Zoom } from "./zoom.js";

/** Higher speeds are offered only where they would not end the show within a second. */
const BRISK = 5;

interface Props {
  label: string;
  value: number;
  max: number;
  /** The moves played so far, and in all. */
  moves: [number, number];
  onChange: (value: number) => void;
}

/** A slider over moves, with a step each way. */
function Scrubber({ label, value, max, moves: [played, all], onChange }: Props): JSX.Element {
  return (
    <div class={max > 0 ? "scrubber" : "scrubber idle"}>
      <Button
        icon={ChevronLeft}
        label="Previous move"
        aria-disabled={value === 0}
        onClick={() => onChange(value - 1)}
      />
      <input
        type="range"
        aria-label={label}
        aria-valuetext={`Move ${played} of ${all}`}
        max={max}
        value={value}
        disabled={max === 0}
        style={{ "--filled": `${(100 * value) / (max || 1)}%` }}
        onInput={({ currentTarget }) => onChange(currentTarget.valueAsNumber)}
      />
      <Button icon={ChevronRight} label="Next move" aria-disabled={value === max} onClick={() => onChange(value + 1)} />
      <span class={max > 0 ? "count" : "count unseen"} aria-hidden="true">
        <b>{numeral(played)}</b> / {numeral(all)}
      </span>
    </div>
  );
}

export function GameSlider(): JSX.Element {
  const { game, node, tip } = doc.value;
  return (
    <Scrubber
      label="Move of the game"
      value={line.value.indexOf(node)}
      max={line.value.length - 1}
      moves={[moveNumber(game, node), moveNumber(game, tip)]}
      onChange={showPlace}
    />
  );
}

/** Takes the place of the dock while "Show me" runs. */
export function Player({ show: { title, length } }: { show: Show }): JSX.Element {
  const root = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => root.current?.querySelector("button")?.focus({ preventScroll: true }), []);
  return (
    <div class="dock player" role="group" aria-label={title} ref={root}>
      <Button
        look="primary"
        icon={playing.value ? Pause : Play}
        label={playing.value ? "Pause" : "Play"}
        onClick={togglePlaying}
      />
      <p class="title">{title}</p>
      <Scrubber
        label="Move of the sequence"
        value={step.value}
        max={length}
        moves={[step.value, length]}
        onChange={seekShow}
      />
      <select
        aria-label="Moves a second"
        value={speed.value}
        onChange={({ currentTarget }) => (speed.value = Number(currentTarget.value))}
      >
        {SPEEDS.filter((rate) => rate <= Math.max(length, BRISK)).map((rate) => (
          <option value={rate}>{numeral(rate)}×</option>
        ))}
      </select>
      <Zoom />
      <Button icon={X} label="Stop showing" onClick={stopShow} />
    </div>
  );
}
