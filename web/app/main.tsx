import { render } from "preact";
import { App } from "./components/app.js";
import { startOffline } from "./offline/start.js";
import { isEmbedded, startEmbedded } from "./embed.js";
import { listenToPage } from "./shortcuts.js";
import { messageOf } from "./state/words.js";
import { watchAnalysis } from "./store/analysis.js";
import { startEngine } from "./store/engine.js";
import { watchFocus } from "./store/focus.js";
import { loadPublicAddress } from "./store/links.js";
import { watchPlayback } from "./store/playback.js";
import { watchReading } from "./store/reading.js";
import { startSession } from "./store/session.js";
import "./styles/index.css";

async function startWorkbench(): Promise<void> {
  await startEngine();
  await startSession();
  watchPlayback();
  watchReading();
  watchAnalysis();
  watchFocus();
  listenToPage();
  render(<App />, document.body);
  startOffline();
  await loadPublicAddress();
}

function showFailure(error: unknown): void {
  render(
    <main class="failure">
      <h1>Twoeyes cannot start</h1>
      <p>{messageOf(error)}</p>
    </main>,
    document.body,
  );
}

if (isEmbedded()) startEmbedded();
else startWorkbench().catch(showFailure);
