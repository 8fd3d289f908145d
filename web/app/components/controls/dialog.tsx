import { X } from "lucide-preact";
import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { messageOf } from "../../state/words.js";
import { choosingGame, dialog } from "../../store/ui.js";
import { Button } from "./button.js";

interface Props {
  title: string;
  /** The button that ends the dialog. If `run` throws, the dialog stays and shows why. */
  action?: { name: string; run: () => void };
  wide?: boolean;
  children: ComponentChildren;
}

export function closeDialog(): void {
  dialog.value = null;
  choosingGame.value = false;
}

/** A modal dialog. Put one in the `dialog` signal to open it. */
export function Dialog({ title, action, wide, children }: Props): JSX.Element {
  const element = useRef<HTMLDialogElement>(null);
  const [error, setError] = useState<string | null>(null);

  useLayoutEffect(() => {
    const opener = document.activeElement as HTMLElement | null;
    const shown = element.current;
    shown?.showModal();
    return () => {
      shown?.close();
      opener?.focus();
    };
  }, []);

  function submit(event: Event): void {
    event.preventDefault();
    try {
      action?.run();
      if (action) dialog.value = null;
    } catch (failure) {
      setError(messageOf(failure));
    }
  }

  return (
    <dialog
      ref={element}
      class={wide ? "wide" : ""}
      aria-labelledby="dialog-title"
      onCancel={closeDialog}
      onPointerDown={({ target }) => target === element.current && closeDialog()}
    >
      <form onSubmit={submit} noValidate>
        <div class="heading">
          <h2 id="dialog-title">{title}</h2>
          <Button icon={X} label="Close" onClick={closeDialog} />
        </div>
        {children}
        {error && (
          <p class="warning" role="alert">
            {error}
          </p>
        )}
        {action && (
          <div class="row end">
            <Button look="primary" type="submit">
              {action.name}
            </Button>
          </div>
        )}
      </form>
    </dialog>
  );
}
