import { ChevronLeft, ChevronRight } from "lucide-preact";
import type { JSX } from "preact";
import { FACT_NAMES, type Fact } from "../../state/facts.js";
import { SIDE, numeral } from "../../state/words.js";
import { stopPlace, stops, visit } from "../../store/tour.js";
import { Button } from "../controls/button.js";

/** Steps through the chains or groups that a fact counts. */
export const Tour = ({ fact: { kind, color } }: { fact: Fact }): JSX.Element => (
  <div class="tour">
    <p class="caption">
      {SIDE[color]}: {FACT_NAMES[kind].stops}
    </p>
    <Button icon={ChevronLeft} label="Previous chain" onClick={() => visit(-1)} />
    <span class="count" aria-live="polite">
      {stopPlace.value < 0 ? "–" : numeral(stopPlace.value + 1)} / {numeral(stops.value.length)}
    </span>
    <Button icon={ChevronRight} label="Next chain" onClick={() => visit(1)} />
  </div>
);
