import {
  ChevronDown,
  CircleHelp,
  ClipboardPaste,
  Download,
  FolderOpen,
  Grid3x3,
  History,
  Library,
  Share2,
  Sparkles,
} from "lucide-preact";
import { computed } from "@preact/signals";
import type { JSX } from "preact";
import { EXAMPLES } from "../examples.js";
import { doc } from "../store/document.js";
import { collection, pickFile } from "../store/files.js";
import { TUTORIAL } from "../store/links.js";
import { fromExample, open } from "../store/session.js";
import { choosingGame, dialog, mode } from "../store/ui.js";
import { Brand } from "./brand.js";
import { Button } from "./controls/button.js";
import { Menu, MenuItem } from "./controls/menu.js";
import { ExportDialog } from "./dialogs/export.js";
import { HelpDialog } from "./dialogs/help.js";
import { PasteDialog } from "./dialogs/paste.js";
import { RecentDialog } from "./dialogs/recent.js";
import { ShareDialog } from "./dialogs/share.js";
import { GenerateDialog, NewBoardDialog } from "./dialogs/size.js";

const title = computed(() => doc.value.title);

const opens = (shown: JSX.Element) => (): void => void (dialog.value = shown);

const face = (name: string): JSX.Element => (
  <>
    {name}
    <ChevronDown size={14} aria-hidden="true" />
  </>
);

export const Header = (): JSX.Element => (
  <header>
    <Brand />
    <OpenMenu />
    <ExamplesMenu />
    <p class="title">{title}</p>
    <Button icon={Download} onClick={opens(<ExportDialog />)}>
      <span class="roomy">Export</span>
    </Button>
    <Button icon={Share2} onClick={opens(<ShareDialog />)}>
      <span class="roomy">Share</span>
    </Button>
    <Button icon={CircleHelp} label="Help and keys" onClick={opens(<HelpDialog />)} />
  </header>
);

const OpenMenu = (): JSX.Element => (
  <Menu face={face("Open")}>
    <MenuItem icon={FolderOpen} onClick={pickFile}>
      Open a file…
    </MenuItem>
    <MenuItem icon={ClipboardPaste} onClick={opens(<PasteDialog />)}>
      Paste a board…
    </MenuItem>
    {collection.value && (
      <MenuItem icon={Library} onClick={() => (choosingGame.value = true)}>
        Another game of the collection…
      </MenuItem>
    )}
    <MenuItem icon={History} onClick={opens(<RecentDialog />)}>
      Recent boards…
    </MenuItem>
    <hr />
    <MenuItem icon={Grid3x3} onClick={opens(<NewBoardDialog />)}>
      New board…
    </MenuItem>
    <MenuItem icon={Sparkles} onClick={opens(<GenerateDialog />)}>
      Generate a large board…
    </MenuItem>
  </Menu>
);

const ExamplesMenu = (): JSX.Element => (
  <Menu face={face("Examples")}>
    {TUTORIAL && (
      <a class="button quiet menu-item" href={TUTORIAL}>
        New to Go? Take the tutorial
      </a>
    )}
    {Object.entries(EXAMPLES).map(([group, examples]) => (
      <div role="group" aria-label={group}>
        <p class="caption" aria-hidden="true">
          {group}
        </p>
        {examples.map((example) => (
          <MenuItem
            onClick={() => {
              mode.value = "play";
              open(...fromExample(example));
            }}
          >
            {example.title}
          </MenuItem>
        ))}
      </div>
    ))}
  </Menu>
);
