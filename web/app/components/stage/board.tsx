import { effect } from "@preact/signals";
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { BoardView } from "../../../board/board-view.js";
import type { Rect } from "../../../model/position.js";
import { activate, input, stroke } from "../../store/input.js";
import { hovered } from "../../store/focus.js";
import { scene } from "../../store/scene.js";
import { board, viewed } from "../../store/ui.js";

/** The board view, fed straight from the signals: no component draws again when the scene changes. */
export function Board(): JSX.Element {
  const host = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    if (!host.current) return undefined;
    let ownView: Rect | null = null;
    const view = new BoardView(host.current, {
      navigable: true,
      onActivate: activate,
      onStroke: stroke,
      onHover: (point) => (hovered.value = point),
      onViewChange: (rect) => (viewed.value = ownView = rect),
    });
    board.value = view;
    const stops = [
      effect(() => {
        view.show(scene.value);
        if (viewed.value !== ownView) view.view = ownView = viewed.value;
      }),
      effect(() => void (view.input = input.value)),
    ];
    return () => {
      for (const stop of stops) stop();
      view.destroy();
    };
  }, []);
  return <div class="board" ref={host} />;
}
