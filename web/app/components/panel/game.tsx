import { ArrowUpToLine, Trash2 } from "lucide-preact";
import type { JSX } from "preact";
import { gameInfo } from "../../../formats/info.js";
import { moveName } from "../../../model/coordinates.js";
import { lineEnd } from "../../../model/game.js";
import { deleteBranch, moveNumber, promoteLine, updateNode } from "../../state/tree.js";
import { SIDE } from "../../state/words.js";
import { doc, edit, line } from "../../store/document.js";
import { showNode } from "../../store/moves.js";
import { branchName, children } from "../../store/scene.js";
import { Button } from "../controls/button.js";
import { Chart } from "./chart.js";
import { Tree } from "./tree.js";

/** The node shown, the ways on from it, and the game as a whole. */
export function GameSection(): JSX.Element {
  const { id, game, node, tip } = doc.value;
  const { play, comment = "" } = game.nodes[node];
  const { black, white, blackRank, whiteRank, event, date, result } = gameInfo(game);
  const player = (side: string, name?: string, rank?: string): string | undefined =>
    name && `${side}: ${name}${rank ? ` ${rank}` : ""}`;
  const about = [player("Black", black, blackRank), player("White", white, whiteRank), event, date, result].filter(
    Boolean,
  );
  const hasForks = children.value.some((next) => next.length > 1);
  const type = (text: string): void =>
    edit((doc) => updateNode(doc, { comment: text || undefined }), { gesture: `comment ${id} ${node}` });
  return (
    <section class="game" aria-labelledby="game-title">
      <div class="heading">
        <h2 id="game-title" class="caption">
          {play
            ? `Move ${moveNumber(game, node)}: ${SIDE[play.color]} ${moveName(play.move, game.start)}`
            : node === 0
              ? "Start"
              : "Edited position"}
        </h2>
        {tip !== lineEnd(game) && (
          <Button icon={ArrowUpToLine} label="Make this the main line" onClick={() => edit(promoteLine)} />
        )}
        {node > 0 && (
          <Button icon={Trash2} label="Delete this move and what follows" onClick={() => edit(deleteBranch)} />
        )}
      </div>
      <textarea
        aria-label="Comment"
        placeholder="Add a comment"
        rows={Math.min(6, Math.max(comment.split("\n").length, Math.ceil(comment.length / 40)))}
        value={comment}
        onInput={({ currentTarget }) => type(currentTarget.value)}
      />
      {children.value[node].length > 1 && <Branches />}
      {hasForks && <Tree />}
      {line.value.length > 2 && <Chart />}
      {about.length > 0 && <p class="aside">{about.join(" · ")}</p>}
    </section>
  );
}

function Branches(): JSX.Element {
  const { game, node } = doc.value;
  return (
    <div class="row chips" role="group" aria-label="Variations">
      {children.value[node].map((child, place) => {
        const { play } = game.nodes[child];
        return (
          <button type="button" class="chip" onClick={() => showNode(child)}>
            <b>{branchName(place)}</b>{" "}
            {play ? `${SIDE[play.color]} ${moveName(play.move, game.start)}` : "Edited position"}
          </button>
        );
      })}
    </div>
  );
}
