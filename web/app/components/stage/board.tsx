import { effect } from "@preact/signals";
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { BoardView } from "../../../board/board-view.js";
import { Navigation } from "../../../board/navigation.js";
import type { Scene } from "../../../drawing/scene.js";
import type { Rect } from "../../../model/position.js";
import { doc } from "../../store/document.js";
import { activate, input, stroke } from "../../store/input.js";
import { hovered } from "../../store/focus.js";
import { scene } from "../../store/scene.js";
import { board, navigation, viewed } from "../../store/ui.js";

/** After an edit the picture waits this long for the worker, so that overlays do not blink and it is drawn only once. */
const ANALYSIS_WAIT_MS = 100;

/** Gives a function that shows a scene, at once unless its analysis is about to come. */
function patiently(view: BoardView): (next: Scene) => void {
  let [drawn, latest]: (Scene | undefined)[] = [];
  let drawnId = "";
  let timer: ReturnType<typeof setTimeout> | undefined;
  const draw = (): void => {
    clearTimeout(timer);
    timer = undefined;
    drawnId = doc.peek().id;
    if (latest) view.show((drawn = latest));
  };
  return (next) => {
    latest = next;
    const { width, height } = next.position;
    const isEdit =
      drawnId === doc.peek().id &&
      drawn?.analysis &&
      drawn.position.width === width &&
      drawn.position.height === height;
    if (isEdit && !next.analysis) timer ??= setTimeout(draw, ANALYSIS_WAIT_MS);
    else draw();
  };
}

/** The board view, fed straight from the signals: no component draws again when the scene changes. */
export function Board(): JSX.Element {
  const host = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    if (!host.current) return undefined;
    let ownView: Rect | null = null;
    const panning = new Navigation((rect) => (viewed.value = ownView = rect));
    const view = new BoardView(host.current, {
      navigation: panning,
      onActivate: activate,
      onStroke: stroke,
      onHover: (point) => (hovered.value = point),
    });
    board.value = view;
    navigation.value = panning;
    const show = patiently(view);
    const stops = [
      effect(() => {
        show(scene.value);
        if (viewed.value !== ownView) panning.view = ownView = viewed.value;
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
