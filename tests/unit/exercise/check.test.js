// `twoeyes check`, as a course's CI runs it.
import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { afterAll, describe, expect, test } from "vitest";
import { SIX_WITH_A_LIBERTY, STRAIGHT_THREE } from "./support.js";

const folder = mkdtempSync(join(tmpdir(), "twoeyes-check-"));
afterAll(() => rmSync(folder, { recursive: true }));

/** Writes the files, and checks the first. */
function check(files, ...flags) {
  for (const [name, text] of Object.entries(files)) writeFileSync(join(folder, name), text);
  const args = [resolve("dist/cli.js"), "check", Object.keys(files)[0] ?? "missing.html", ...flags];
  return spawnSync(process.execPath, args, { cwd: folder, encoding: "utf8" });
}

const tag = (attributes, text = "") => `<twoeyes-board ${attributes}>\n${text}\n</twoeyes-board>\n`;
const THREE = "SZ[9]AB[ag:eg][eh][ei]AW[ah:dh][di]";
/** Black lives at E1 or at H1. */
const TWO_WAYS = "SZ[11]AW[bi:ii][bj][bk][ij][ik]AB[cj:hj][ck]C[Black to live]";

describe("a page", () => {
  test("has each exercise listed with its line and its first moves", () => {
    const page = [
      tag('goal="kill"', `<pre>${STRAIGHT_THREE}</pre>`),
      `<!-- ${tag('goal="live"', "X")} -->`,
      tag('mode="picture"', "X.\n.O"),
      tag("GOAL=kill", SIX_WITH_A_LIBERTY),
      tag('goal="live" src="the%20three.sgf"'),
    ];
    const { status, stdout } = check({ "a.html": page.join(""), "the three.sgf": `(;${THREE})` });
    expect(stdout).toBe(
      [
        "[1/4] a.html:1: Black to kill A2: ok\n    First moves that work: B1",
        "[3/4] a.html:15: Black to kill A3: ok\n    The best result is a ko.\n    First moves that work: B1",
        "[4/4] a.html:23: White to live with A2: ok\n    First moves that work: B1",
        "3 exercises checked, none with a fault.\n",
      ].join("\n"),
    );
    expect(status).toBe(0);
  });

  test("has every fault reported", () => {
    const page = [
      tag('goal="kill"', `(;${THREE}AW[bi])`),
      tag('goal="live"', `(;${THREE}AW[bi])`),
      tag('goal="win"', STRAIGHT_THREE),
      tag('goal="kill" src="gone.sgf"'),
      tag("", "XO.\nX?."),
    ];
    const { status, stdout } = check({ "b.html": page.join("") });
    expect(stdout).toMatch(/impossible[^]*already met[^]*"win"[^]*gone\.sgf[^]*5 with a fault/);
    expect(status).toBe(1);
  });

  test("in Markdown may fence its diagram, and may quote the tag as code", () => {
    const quoted = tag('goal="win"');
    const text = `Use \`<twoeyes-board>\`:\n\n\`\`\`html\n${quoted}\`\`\`\n\n${tag('goal="kill"', `\n\`\`\`text\n${STRAIGHT_THREE}\n\`\`\`\n`)}`;
    const { status, stdout } = check({ "c.md": text.replaceAll("\n", "\r\n") });
    expect(stdout).toMatch(/^\[1\/1\] c\.md:9: Black to kill A2: ok/);
    expect(status).toBe(0);
  });
});

describe("a problem's tree", () => {
  test.each([
    ["is right", `${THREE}(;B[bi]C[RIGHT])(;B[ai];W[bi])`, 0, /ok/],
    ["has only a main line", `${THREE}(;B[bi])(;B[ai];W[bi])`, 0, /ok/],
    ["has only remarks on mistakes", `${THREE};B[ai];W[bi]C[Wrong.]`, 0, /ok/],
    ["calls a failure right", `${THREE}(;B[bi]C[Correct])(;B[ai]C[Also correct])`, 1, /holds A1 right, but it fails/],
    ["calls a solution wrong", `${TWO_WAYS}(;B[ek]TE[1])(;B[hk])`, 1, /holds H1 wrong, but it works/],
    ["errs later on", `${TWO_WAYS};B[ek];W[hk];B[aa]C[RIGHT]`, 1, /holds E1 H1 A11 right, but it fails/],
    ["misses a solution", `${TWO_WAYS};B[ek]C[Correct!]`, 1, /misses first moves that work: H1/],
    ["has an illegal move", `${THREE}(;B[bi])(;B[di])`, 1, /D1, which ends in an illegal move/],
  ])("that %s", (_, sgf, code, message) => {
    const { status, stdout } = check({ "p.sgf": `(;${sgf})` });
    expect(stdout).toMatch(message);
    expect(status).toBe(code);
  });

  test("may be allowed to miss a solution", () => {
    expect(check({ "p.sgf": `(;${TWO_WAYS};B[ek])` }, "--allow-missed").status).toBe(0);
  });
});

test("each game of a collection is checked, with the goal that is given", () => {
  const { stdout } = check({ "all.sgf": `(;${THREE})(;${THREE}AW[bi])` }, "--goal", "kill");
  expect(stdout).toMatch(/game 1: Black to kill A2: ok[^]*game 2: Black to kill A2: FAULT/);
});

test("a file with no exercise exits with 1, and one that cannot be read with 2", () => {
  expect(check({ "d.html": "<p>Hello" })).toMatchObject({ status: 1, stdout: "No exercise was found.\n" });
  expect(check({})).toMatchObject({ status: 2, stderr: expect.stringMatching(/^twoeyes: Cannot read missing.html/) });
});
