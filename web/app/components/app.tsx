import type { JSX } from "preact";
import { ExercisePage } from "../exercise/page.js";
import { collection } from "../store/files.js";
import { choosingGame, dialog, posed } from "../store/ui.js";
import { CollectionDialog } from "./dialogs/collection.js";
import { Header } from "./header.js";
import { Panel } from "./panel/panel.js";
import { Dock } from "./stage/dock.js";
import { Stage } from "./stage/stage.js";

/** The whole workbench or, for a link to an exercise, that exercise. */
export const App = (): JSX.Element => (posed.value ? <ExercisePage work={posed.value} /> : <Workbench />);

const Workbench = (): JSX.Element => (
  <>
    <Header />
    <main class="workbench">
      <div class="table">
        <Stage />
        <Dock />
      </div>
      <Panel />
    </main>
    <Dialogs />
  </>
);

const Dialogs = (): JSX.Element =>
  choosingGame.value && collection.value ? <CollectionDialog collection={collection.value} /> : <>{dialog.value}</>;
