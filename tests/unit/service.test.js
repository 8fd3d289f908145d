import { expect, test } from "vitest";
import { loadEngine } from "../../web/engine/load.js";
import { Service } from "../../web/engine/service.js";
import { diagram } from "../support/diagram.js";

const real = await loadEngine();

/** A service whose searches each take three slices, and a log of what it does. */
function start() {
  const log = [];
  const startSolve = (_, { name }) => {
    let slices = 0;
    return {
      nodes: 0,
      step: () => (log.push(name), ++slices === 3 ? { outcome: name } : null),
      cancel: () => log.push(`cancel ${name}`),
    };
  };
  const replies = [];
  const service = new Service((reply) => reply.kind === "progress" || replies.push(reply));
  const work = (turns = Infinity) => {
    for (; turns > 0 && service.isBusy; turns--) service.work({ ...real, startSolve });
  };
  const ask = (id, name) => service.receive({ kind: "solve", id, owner: id, question: { name } });
  return { service, log, replies, work, ask };
}

test("the board just touched is served first, and the other search resumes where it stood", () => {
  const { service, log, replies, work, ask } = start();
  ask(1, "a");
  ask(2, "b");
  work(1);
  service.receive({ kind: "favor", owner: 2 });
  work();
  expect(log.join("")).toBe("abbbaa");
  expect(replies.map(({ id }) => id)).toEqual([2, 1]);
});

test("a cancelled search is freed and never answered", () => {
  const { service, log, replies, work, ask } = start();
  ask(1, "a");
  work(1);
  service.receive({ kind: "cancel", id: 1 });
  work();
  expect([log, replies]).toEqual([["a", "cancel a"], []]);
});

test("a call does not wait for a search, and a bad one gets its error without stopping the rest", () => {
  const { service, replies, work, ask } = start();
  ask(1, "a");
  service.receive({ kind: "call", id: 2, method: "summary", args: [null] });
  service.receive({ kind: "call", id: 3, method: "captureSequence", args: [diagram("X ."), "black"] });
  work();
  expect(replies).toMatchObject([{ id: 2, code: "bad-position" }, { id: 3, result: Int32Array.of(1) }, { id: 1 }]);
});
