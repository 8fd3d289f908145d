import { useEffect, useState } from "preact/hooks";
import type { Work } from "../../../model/work.js";
import { fragmentOf } from "../../store/links.js";

/** The link to `work` from its `#` on. Undefined until it is written, and null if it would be too long. */
export function useFragment(work: Work): string | null | undefined {
  const [fragment, setFragment] = useState<string | null>();
  useEffect(() => {
    const request = new AbortController();
    void fragmentOf(work, request.signal).then(setFragment);
    return () => request.abort();
  }, [work]);
  return fragment;
}
