import { h, type JSX } from "preact";
import "../../element/index.js";
import type { Work } from "../../model/work.js";
import { useFragment } from "../components/controls/use-fragment.js";

/** An exercise just as a reader gets it: the public element, given the link. */
export function ExerciseBoard({ work }: { work: Work }): JSX.Element {
  const fragment = useFragment(work);
  if (fragment === undefined) return <progress aria-label="Setting up the exercise" />;
  if (fragment === null) return <p class="warning">This board is too large for an exercise.</p>;
  return h("twoeyes-board", { src: fragment });
}
