// What the board's own tests load into a page.
export { BoardView } from "../../web/board/board-view.ts";
export { Navigation } from "../../web/board/navigation.ts";
export { centerOf, fitLayout } from "../../web/drawing/layout.ts";
