import { Trash2 } from "lucide-preact";
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { SavedBoard } from "../../state/saved.js";
import { sizeName } from "../../state/words.js";
import { doc } from "../../store/document.js";
import { flush, fromStorage, open } from "../../store/session.js";
import { MAX_SAVED, forget, savedBoards } from "../../store/storage.js";
import { warn } from "../../store/ui.js";
import { Button } from "../controls/button.js";
import { Dialog, closeDialog } from "../controls/dialog.js";

const WHEN = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });

export function RecentDialog(): JSX.Element {
  const [boards, setBoards] = useState<SavedBoard[] | null>(null);
  const refresh = (): unknown => savedBoards().then(setBoards);
  useEffect(() => {
    flush();
    refresh();
  }, []);
  function reopen(board: SavedBoard): void {
    closeDialog();
    if (board.id !== doc.value.id) fromStorage(board).then((found) => open(...found), warn);
  }
  return (
    <Dialog title="Recent boards">
      <div class="list">
        {boards?.map((board) => (
          <div class="row tight" key={board.id}>
            <button type="button" class="entry" onClick={() => reopen(board)}>
              <span>
                <b>{board.title}</b>
                <span class="aside">
                  {sizeName(board)} · {board.id === doc.value.id ? "open now" : WHEN.format(board.savedAt)}
                </span>
              </span>
            </button>
            {board.id !== doc.value.id && (
              <Button
                icon={Trash2}
                label={`Delete ${board.title}`}
                onClick={() => confirm(`Delete “${board.title}” for good?`) && forget([board]).then(refresh, warn)}
              />
            )}
          </div>
        ))}
      </div>
      <p class="aside">
        {boards?.length === 0 && "There are none yet. "}
        The last {MAX_SAVED} boards that you opened or changed are kept here, in this browser only.
      </p>
    </Dialog>
  );
}
