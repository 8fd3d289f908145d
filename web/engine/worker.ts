// The worker's entry point: messages in, a `Service` at work, messages out.
import { createEngine } from "./create.js";
import type { Request } from "./messages.js";
import { Service } from "./service.js";
import type { Engine } from "./types.js";

/** The buffers of the typed arrays in a result, to be moved to the page instead of copied. */
function buffersIn(value: unknown): ArrayBuffer[] {
  if (ArrayBuffer.isView(value)) return [value.buffer as ArrayBuffer];
  return typeof value === "object" && value !== null ? Object.values(value).flatMap(buffersIn) : [];
}

const service = new Service((reply) => postMessage(reply, { transfer: buffersIn(reply) }));
let engine: Engine | undefined;
let isScheduled = false;

// A message to oneself lets the page's messages in between slices, without the 4 ms that nested timers wait.
const turns = new MessageChannel();
turns.port1.onmessage = () => {
  isScheduled = false;
  if (engine) service.work(engine);
  schedule();
};

function schedule(): void {
  if (isScheduled || !engine || !service.isBusy) return;
  isScheduled = true;
  turns.port2.postMessage(null);
}

onmessage = async ({ data }: MessageEvent<Request>) => {
  if (data.kind === "load") await createEngine(data.wasm).then((loaded) => (engine = loaded), reportError);
  else service.receive(data);
  schedule();
};
