// Questions to the solver. The answers are those of any beginners' book.
import { expect, test } from "vitest";
import { useWorkbench } from "./setup.js";

const visit = useWorkbench();

const verdictOf = (app) => () => app.text(".verdict b, .verdict .aside");
const outcomeOf = (app) => () => app.text(".outcome");

test("a straight three depends on who moves first, and any move tried is answered", async () => {
  const app = await visit();
  await app.click("B2");
  await app.press("Does it live");
  await expect.poll(verdictOf(app)).toBe("Black to play kills at B1. White to play lives at B1.");
  await app.click("A1");
  await expect.poll(outcomeOf(app)).toMatch(/^Black A1 fails: the group lives. White answers at B1/);
  await app.press("Take back");
  await app.click("B1");
  await expect.poll(outcomeOf(app)).toMatch(/^Black B1 works: the group dies/);
  await app.press("Take back", "Show me: White first");
  await app.keys("End");
  await expect.poll(app.facts).toMatchObject({ passAliveStones: [6, 6] });
  await app.press("Stop showing", "Close the question");
  expect(await app.text("#move-title")).toBe("Start");
});

test("the frame can be drawn anew", async () => {
  const app = await visit();
  await app.click("B2");
  await app.press("Does it live", "Edit the frame", "Escape");
  await app.drag("A1", "C1");
  await app.press("Ask with this frame");
  await expect.poll(verdictOf(app)).toMatch(/^Black to play cannot kill/);
  await app.press("Edit the frame", "Automatic frame");
  await expect.poll(verdictOf(app)).toMatch(/kills at B1/);
});

test("a ladder's verdict follows an edit, and names the stone that breaks it", async () => {
  const app = await visit();
  await app.press("Examples", "A ladder");
  await app.click("C3");
  await app.press("Ladder?");
  await expect.poll(verdictOf(app)).toMatch(/^Black to play catches the chain in a ladder/);
  await app.press("Edit", "White stones");
  await app.click("G7");
  await expect.poll(verdictOf(app)).toMatch(/^Black to play cannot catch.*broken by G7/);
});

test("a verdict that reaches the undrawn part of a diagram says so", async () => {
  const app = await visit();
  await app.drop(
    ["| . . . . .", "| . . . . .", "| X O . . .", "| . X X . .", "+----------"].map((row) => `$$ ${row}`).join("\n"),
  );
  await app.press("1: White. Stones", "Ladder?");
  await expect.poll(verdictOf(app)).toMatch(/catches the chain.*taken as empty/);
});
