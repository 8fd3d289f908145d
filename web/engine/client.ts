// The page's side of the shared worker.
import { TwoeyesError } from "../model/error.js";
import type { Position } from "../model/position.js";
import type { Solution, SolveOptions } from "../model/solution.js";
import { engineBinary } from "./binary.js";
import type { Reply, Request } from "./messages.js";
import type { Engine, EngineWorker, RemoteMethod, RequestOptions, SolveRequestOptions } from "./types.js";
// Inline, since a worker loaded by its address does not start from file:// or from another origin.
import InlineWorker from "./worker.ts?worker&inline";

interface Waiting {
  resolve(result: unknown): void;
  reject(error: unknown): void;
  onProgress: SolveRequestOptions["onProgress"];
}

class Client implements EngineWorker {
  private worker: Worker | undefined;
  private readonly waiting = new Map<number, Waiting>();
  private readonly owners = new WeakMap<object, number>();
  private lastId = 0;

  call<M extends RemoteMethod>(
    method: M,
    args: Parameters<Engine[M]>,
    options: RequestOptions = {},
  ): Promise<ReturnType<Engine[M]>> {
    return this.ask({ kind: "call", id: ++this.lastId, method, args }, options);
  }

  solve(position: Position, question: SolveOptions, options: SolveRequestOptions = {}): Promise<Solution> {
    const owner = this.idOf(options.owner ?? this);
    return this.ask({ kind: "solve", id: ++this.lastId, owner, position, question }, options);
  }

  favor(owner: object): void {
    this.post({ kind: "favor", owner: this.idOf(owner) });
  }

  private idOf(owner: object): number {
    const id = this.owners.get(owner) ?? ++this.lastId;
    this.owners.set(owner, id);
    return id;
  }

  private async ask<Result>(request: Request & { id: number }, options: SolveRequestOptions): Promise<Result> {
    const { signal, onProgress } = options;
    signal?.throwIfAborted();
    const { id } = request;
    const abort = (): void => {
      this.post({ kind: "cancel", id });
      this.waiting.get(id)?.reject(signal?.reason);
    };
    signal?.addEventListener("abort", abort);
    try {
      this.post(request);
      return await new Promise<Result>((resolve, reject) => this.waiting.set(id, { resolve, reject, onProgress }));
    } finally {
      this.waiting.delete(id);
      signal?.removeEventListener("abort", abort);
    }
  }

  private post(request: Request): void {
    (this.worker ??= this.start()).postMessage(request);
  }

  private start(): Worker {
    const wasm = engineBinary();
    const worker = new InlineWorker();
    worker.onmessage = ({ data }: MessageEvent<Reply>) => this.receive(data);
    worker.onerror = () => {
      worker.terminate();
      this.worker = undefined;
      const cause = "The page's Content-Security-Policy must allow worker-src blob: and 'wasm-unsafe-eval'.";
      const error = new TwoeyesError("unsupported", `The engine's worker could not start. ${cause}`);
      for (const { reject } of this.waiting.values()) reject(error);
    };
    worker.postMessage({ kind: "load", wasm } satisfies Request);
    return worker;
  }

  private receive(reply: Reply): void {
    const waiting = this.waiting.get(reply.id);
    if (reply.kind === "result") waiting?.resolve(reply.result);
    else if (reply.kind === "progress") waiting?.onProgress?.(reply);
    else waiting?.reject(reply.code ? new TwoeyesError(reply.code, reply.message) : new Error(reply.message));
  }
}

let shared: Client | undefined;

/** The one worker of this page. It starts at the first request. */
export const sharedWorker = (): EngineWorker => (shared ??= new Client());
