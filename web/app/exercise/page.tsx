import type { JSX } from "preact";
import type { Work } from "../../model/work.js";
import { Button } from "../components/controls/button.js";
import { Brand } from "../components/brand.js";
import { doc } from "../store/document.js";
import { open } from "../store/session.js";
import { ExerciseBoard } from "./board.js";

/** What a link to an exercise opens. The workbench would give the answer away, so it is one step further. */
export function ExercisePage({ work }: { work: Work }): JSX.Element {
  const { game, node = 0, rules, view } = work;
  return (
    <>
      <header>
        <Brand />
        <p class="title">Exercise</p>
        <Button look="outline" onClick={() => open({ game, node, rules, view }, { title: doc.value.title })}>
          Open in the workbench
        </Button>
      </header>
      <main class="posed">
        <ExerciseBoard work={work} />
      </main>
    </>
  );
}
