import fc from "fast-check";
import { deflateSync } from "fflate";
import { describe, expect, test } from "vitest";
import { readLink, writeLink, writeLinkWithin } from "../../../web/formats/link.js";
import { checksum, toCharacters } from "../../../web/formats/link/alphabet.js";
import { BitWriter } from "../../../web/formats/link/bits.js";
import { read } from "../../../web/formats/read.js";
import { gameOf, lineEnd } from "../../../web/model/game.js";
import { GOALS, OVERLAYS } from "../../../web/model/work.js";
import { VERSION_1 } from "../../fixtures/links/version-1.js";
import { expectRefusal, gameOn, noise, pointOn, positionOf, rectOn, sizeUpTo } from "../../support/games.js";

const lengthOf = (work) => writeLink(work).length - 1;

/** A link with a sound checksum, from bits written by hand. */
function forge(write, prefix = "v1") {
  const bits = new BitWriter();
  write(bits);
  const text = prefix + toCharacters(bits.reader());
  return text + checksum(text);
}

/** The bits of a square board with no side to play and no ko, up to its stones. */
function writeSize(bits, side) {
  bits.number(side - 1);
  bits.bits(0, 4);
}

test.each(VERSION_1)("a version 1 link still opens: $name", ({ link, work }) => {
  expect(readLink(link)).toEqual(work);
});

test("any work comes back, in letters and digits alone", () => {
  const workOn = (size) =>
    fc.record(
      {
        game: gameOn(size),
        node: fc.nat(),
        rules: fc.constant({ suicide: true }),
        overlays: fc.subarray([...OVERLAYS]),
        view: rectOn(size),
        goal: fc.constantFrom(...GOALS),
        target: pointOn(size),
        frame: fc.record({ area: fc.array(pointOn(size)), escapes: fc.array(pointOn(size)) }),
      },
      { requiredKeys: ["game"] },
    );
  const survives = (work) => {
    const node = (work.node ?? 0) % work.game.nodes.length;
    const link = writeLink({ ...work, node });
    expect(link).toMatch(/^#v1[0-9A-Za-z]+$/);
    expect({ node: lineEnd(work.game), ...readLink(link) }).toEqual({ ...work, node });
  };
  fc.assert(fc.property(sizeUpTo(30).chain(workOn), survives), { seed: 1, numRuns: 200 });
});

describe("length", () => {
  const everything = { rules: { suicide: true }, overlays: [...OVERLAYS], view: { x: 1, y: 1, width: 4, height: 3 } };
  const dense = (width, height) => gameOf({ ...positionOf(width, height, noise(3)), toPlay: "white", ko: [2, 2] });

  test("any 19x19 position takes at most 120 characters, and any 7x5 one 40", () => {
    expect(lengthOf({ game: dense(19, 19), ...everything })).toBeLessThanOrEqual(120);
    expect(lengthOf({ game: dense(7, 5), ...everything })).toBeLessThanOrEqual(40);
  });

  test("a sparse board takes far fewer, at any size", () => {
    expect(lengthOf({ game: gameOf(positionOf(19, 19, (x, y) => +(x % 6 === 3 && y % 6 === 3))) })).toBeLessThan(30);
    expect(lengthOf({ game: gameOf(positionOf(2000, 2000, (x, y) => +(x === 999 && y === 999))) })).toBeLessThan(30);
  });

  test("a 250-move game with its players and result takes at most 600", () => {
    const line = noise(19);
    const moves = Array.from(
      { length: 250 },
      (_, move) => `;${"BW"[move % 2]}[${String.fromCharCode(97 + line(), 97 + line())}]`,
    );
    const [game] = read(
      `(;PB[Kingfisher]BR[3k]PW[Water Vole]WR[2k]DT[2024-03-09]EV[Spring league]KM[6.5]RU[Japanese]RE[W+2.5]${moves.join("")})`,
    ).games;
    expect(lengthOf({ game, node: 87, ...everything })).toBeLessThanOrEqual(600);
  });

  test("a 300x200 checker takes under 2,000", () => {
    expect(lengthOf({ game: gameOf(positionOf(300, 200, (x, y) => (x + y + 1) % 2)) })).toBeLessThan(2000);
  });

  test("writing can stop at a length, and a large link comes back", () => {
    const work = { game: gameOf(positionOf(700, 700, noise(3))) };
    const link = writeLink(work);
    expect(writeLinkWithin(work, 100_000)).toBeNull();
    expect(writeLinkWithin(work, link.length - 2)).toBeNull();
    expect(writeLinkWithin(work, link.length - 1)).toBe(link);
    expect(Buffer.compare(readLink(link).game.start.stones, work.game.start.stones)).toBe(0);
  });
});

describe("as people pass it on", () => {
  const { work } = VERSION_1[0];
  const fragment = writeLink(work).slice(1);

  test("the base keeps its path and query, and loses its fragment", () => {
    expect(writeLink(work, "https://example.org/go/?a=1#old")).toBe(`https://example.org/go/?a=1#${fragment}`);
  });

  test.each([
    fragment,
    `#${fragment}\r\n`,
    `https://example.org/v2/#${fragment}`,
    `Look at <https://example.org/#${fragment}>.`,
    `[this](https://example.org/#${fragment}) is it`,
    `https://example.org/#${fragment} and more words`,
    `https://example.org/#${fragment.slice(0, 5)}\n  ${fragment.slice(5)}`,
  ])("%j is read", (text) => {
    expect(read(text)).toEqual({ format: "link", games: [work.game], warnings: [], work });
  });

  test("every cut, wrong character, lost character and swapped pair is refused", () => {
    for (let at = 0; at < fragment.length; at++) {
      const [head, tail] = [fragment.slice(0, at), fragment.slice(at + 1)];
      const faults = [
        head,
        head + tail,
        ...[..."0aZ-"].map((wrong) => head + wrong + tail),
        head + tail.slice(0, 1) + fragment[at] + tail.slice(1),
      ];
      for (const fault of faults)
        if (fault !== fragment) expect(() => read(`https://example.org/#${fault}`)).toThrow(/mistyped/);
    }
  });

  test("a newer version says so", () => {
    expectRefusal(() => read(forge((bits) => bits.bits(5, 40), "v2")), "newer-version", /newer version of Twoeyes\./);
  });
});

describe("forged links", () => {
  test("a field that this version does not know is skipped", () => {
    const link = forge((bits) => {
      writeSize(bits, 2);
      bits.flag(false);
      [0, 40, 3].forEach((number) => bits.number(number)); // No stones; then tag 40, of three bits.
      bits.bits(5, 3);
      bits.number(0);
    });
    expect(readLink(link)).toEqual({ game: gameOf(positionOf(2, 2, () => 0)) });
  });

  test("a board past the limit is refused", () => {
    expectRefusal(() => readLink(forge((bits) => writeSize(bits, 100_000))), "too-large");
  });

  test("data that inflates past its board is refused", () => {
    const bomb = deflateSync(new Uint8Array(10_000_000));
    const link = forge((bits) => {
      writeSize(bits, 19);
      bits.bits(3, 2);
      bits.number(bomb.length);
      bits.bytes(bomb);
    });
    expectRefusal(() => readLink(link), "bad-link", /damaged/);
  });
});
