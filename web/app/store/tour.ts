// "Next" and "previous": visiting the chains that a number in the panel counts.
import { batch, computed } from "@preact/signals";
import { indexOf, pointAt } from "../../model/position.js";
import { stopsOf, type Fact } from "../state/facts.js";
import { analysis, shown } from "./analysis.js";
import { chosen, choose, touredFact } from "./focus.js";
import { closeReading } from "./reading.js";
import { navigation } from "./ui.js";

/** A stone of each chain or group to visit. */
export const stops = computed(() =>
  analysis.value && touredFact.value ? stopsOf(analysis.value, shown.value, touredFact.value) : [],
);

/** The place of the chosen stone among the stops, or -1. */
export const stopPlace = computed(() => (chosen.value ? stops.value.indexOf(indexOf(chosen.value, shown.value)) : -1));

/** Goes on to the next or the previous stop, round the ends. */
export function visit(by: 1 | -1): void {
  const stop = stops.value.at((Math.max(stopPlace.value, by < 0 ? 0 : -1) + by) % stops.value.length);
  if (stop === undefined) return;
  const point = pointAt(stop, shown.value);
  choose(point);
  navigation.value?.reveal(point);
}

/** Starts visiting what `fact` counts. */
export function startTour(fact: Fact): void {
  batch(() => {
    closeReading();
    chosen.value = null;
    touredFact.value = fact;
  });
  visit(1);
}
