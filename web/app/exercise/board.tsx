import { h, type JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import "../../element/index.js";
import type { Work } from "../../model/work.js";
import { fragmentOf } from "../store/links.js";

/** An exercise just as a reader gets it: the public element, given the link. */
export function ExerciseBoard({ work }: { work: Work }): JSX.Element {
  const [fragment, setFragment] = useState<string | null>();
  useEffect(() => {
    const request = new AbortController();
    void fragmentOf(work, request.signal).then(setFragment);
    return () => request.abort();
  }, [work]);

  if (fragment === undefined) return <progress aria-label="Setting up the exercise" />;
  if (fragment === null) return <p class="warning">This board is too large for an exercise.</p>;
  return h("twoeyes-board", { src: fragment });
}
