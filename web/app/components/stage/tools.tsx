import {
  ArrowLeftRight,
  Circle,
  Ellipsis,
  Eraser,
  Expand,
  FlipHorizontal2,
  Puzzle,
  RotateCw,
  Scaling,
  Square,
  SquareCheck,
  Trash2,
  Triangle,
  Type,
  X,
  type LucideIcon,
} from "lucide-preact";
import type { JSX } from "preact";
import { COLORS, opponent } from "../../../model/position.js";
import { MakeExerciseDialog } from "../../exercise/dialog.js";
import { mirror, rotate, swapColors } from "../../state/transform.js";
import { SIDE } from "../../state/words.js";
import { editGame, game, position, rules } from "../../store/document.js";
import { clearBoard, switchTurn, toggleSuicide } from "../../store/editing.js";
import { playOrTry } from "../../store/input.js";
import { triedPosition } from "../../store/reading.js";
import { brush, dialog, label, pickBrush, type Brush } from "../../store/ui.js";
import { Button } from "../controls/button.js";
import { Menu, MenuItem } from "../controls/menu.js";
import { StoneIcon } from "../controls/stone.js";
import { ResizeDialog } from "../dialogs/size.js";

const MARKS: [Brush, string, LucideIcon][] = [
  ["triangle", "Triangle", Triangle],
  ["circle", "Circle", Circle],
  ["square", "Square", Square],
  ["cross", "Cross", X],
  ["label", "Label", Type],
];

export function PlayTools(): JSX.Element {
  const toPlay = triedPosition.value?.toPlay ?? position.value.toPlay;
  return (
    <div class="tools">
      <span class="turn">
        <StoneIcon color={toPlay} />
        {SIDE[toPlay]} to play
      </span>
      <Button look="outline" onClick={() => playOrTry("pass")}>
        Pass
      </Button>
      <BoardMenu />
    </div>
  );
}

export function EditTools(): JSX.Element {
  const mark = MARKS.find(([tool]) => tool === brush.value);
  const picks = (tool: Brush): object => ({ "aria-pressed": brush.value === tool, onClick: () => pickBrush(tool) });
  return (
    <div class="tools">
      {COLORS.map((color) => (
        <Button label={`${SIDE[color]} stones`} {...picks(color)}>
          <StoneIcon color={color} />
        </Button>
      ))}
      <Button icon={Eraser} label="Erase" {...picks("erase")} />
      <Menu icon={mark?.[2] ?? Triangle} label="Marks and labels" active={Boolean(mark)}>
        {MARKS.map(([tool, name, icon]) => (
          <MenuItem icon={icon} {...picks(tool)}>
            {name}
          </MenuItem>
        ))}
      </Menu>
      {brush.value === "label" && (
        <input
          class="label-text"
          aria-label="Text of the label"
          value={label}
          onInput={(event) => (label.value = event.currentTarget.value)}
        />
      )}
      <BoardMenu />
    </div>
  );
}

function BoardMenu(): JSX.Element {
  const waiting = opponent(position.value.toPlay);
  return (
    <Menu icon={Ellipsis} label="Board and rules">
      <MenuItem onClick={switchTurn}>
        <StoneIcon color={waiting} />
        Give {SIDE[waiting]} the turn
      </MenuItem>
      <MenuItem
        icon={rules.value.suicide ? SquareCheck : Square}
        aria-pressed={Boolean(rules.value.suicide)}
        onClick={toggleSuicide}
      >
        Allow suicide
      </MenuItem>
      <MenuItem icon={Puzzle} onClick={() => (dialog.value = <MakeExerciseDialog />)}>
        Make an exercise…
      </MenuItem>
      <hr />
      <MenuItem icon={Scaling} onClick={() => (dialog.value = <ResizeDialog />)}>
        Resize…
      </MenuItem>
      <MenuItem icon={RotateCw} onClick={() => editGame(rotate)}>
        Rotate
      </MenuItem>
      <MenuItem icon={FlipHorizontal2} onClick={() => editGame(mirror)}>
        Mirror
      </MenuItem>
      <MenuItem icon={ArrowLeftRight} onClick={() => editGame(swapColors)}>
        Swap colours
      </MenuItem>
      {game.value.crop && (
        <MenuItem icon={Expand} onClick={() => editGame((game) => ({ ...game, crop: undefined }))}>
          Show the whole board
        </MenuItem>
      )}
      <MenuItem icon={Trash2} onClick={clearBoard}>
        Clear the board
      </MenuItem>
    </Menu>
  );
}
