// What the worker does: it answers calls, and shares its time between searches, a slice at a time.
import { TwoeyesError } from "../model/error.js";
import type { Search } from "../model/solution.js";
import type { Reply, Request } from "./messages.js";
import type { Engine } from "./types.js";

/** The longest that a cancellation, a call or a more urgent question waits. */
const SLICE_MS = 12;
const PROGRESS_EVERY_MS = 100;

type Call = Extract<Request, { kind: "call" }>;
type Inquiry = Extract<Request, { kind: "solve" }> & { search?: Search; elapsedMs: number; reportedMs: number };

export class Service {
  private calls: Call[] = [];
  private inquiries: Inquiry[] = [];
  private favored: number | null = null;

  constructor(private readonly send: (reply: Reply) => void) {}

  get isBusy(): boolean {
    return this.calls.length + this.inquiries.length > 0;
  }

  /** Takes note of a request. The work is done by `work`. */
  receive(request: Exclude<Request, { kind: "load" }>): void {
    if (request.kind === "call") this.calls.push(request);
    else if (request.kind === "solve") this.inquiries.push({ ...request, elapsedMs: 0, reportedMs: 0 });
    else if (request.kind === "favor") this.favored = request.owner;
    else {
      this.inquiries.find(({ id }) => id === request.id)?.search?.cancel();
      this.forget(request.id);
    }
  }

  /** Does one call, or one slice of the oldest search of the favoured owner, or else of anyone. */
  work(engine: Engine): void {
    const job = this.calls.at(0) ?? this.inquiries.find(({ owner }) => owner === this.favored) ?? this.inquiries.at(0);
    if (!job) return;
    try {
      if (job.kind === "solve") this.slice(engine, job);
      else this.finish({ kind: "result", id: job.id, result: Reflect.apply(engine[job.method], engine, job.args) });
    } catch (error) {
      const code = error instanceof TwoeyesError ? error.code : null;
      this.finish({ kind: "error", id: job.id, code, message: error instanceof Error ? error.message : String(error) });
    }
  }

  private slice(engine: Engine, inquiry: Inquiry): void {
    const { id, position, question } = inquiry;
    const began = performance.now();
    inquiry.search ??= engine.startSolve(position, question);
    const result = inquiry.search.step(SLICE_MS);
    inquiry.elapsedMs += performance.now() - began;
    if (result) this.finish({ kind: "result", id, result });
    else if (inquiry.elapsedMs >= inquiry.reportedMs + PROGRESS_EVERY_MS) {
      inquiry.reportedMs = inquiry.elapsedMs;
      this.send({ kind: "progress", id, nodes: inquiry.search.nodes, elapsedMs: inquiry.elapsedMs });
    }
  }

  private finish(reply: Reply): void {
    this.forget(reply.id);
    this.send(reply);
  }

  private forget(gone: number): void {
    this.calls = this.calls.filter(({ id }) => id !== gone);
    this.inquiries = this.inquiries.filter(({ id }) => id !== gone);
  }
}
