// Runs the library. The first message is its compiled module, and each later one is a call.
// The page's first worker gets the packed text instead, and sends back the module for the others.

import start, { type Engine } from "engine";
import { compileEngine } from "./compile";

export interface Message {
  json: string;
  bytes?: ArrayLike<number>;
}

let engine: Promise<Engine> | undefined;

async function answer({ json, bytes = [] }: Message): Promise<unknown> {
  if (!engine) throw new Error("the engine was not started");
  const started = await engine;
  const { stringToNewUTF8, UTF8ToString, _queens_call, _malloc, _free } = started;
  const [jsonAddress, bytesAddress] = [stringToNewUTF8(json), _malloc(bytes.length)];
  if (!jsonAddress || !bytesAddress) throw new Error("out of memory");
  started.HEAPU8.set(bytes, bytesAddress);
  const reply = UTF8ToString(_queens_call(jsonAddress, bytesAddress, bytes.length));
  _free(jsonAddress);
  _free(bytesAddress);
  return JSON.parse(reply);
}

function startFrom(module: WebAssembly.Module): void {
  engine = start({
    locateFile: () => "",
    instantiateWasm: (imports, done) => WebAssembly.instantiate(module, imports).then(done),
  });
}

async function startFromText(packed: string): Promise<unknown> {
  postMessage({ received: true });
  const module = await compileEngine(packed);
  startFrom(module);
  return { module };
}

const reply = (work: Promise<unknown>): Promise<void> =>
  work.then(postMessage, (cause) => postMessage({ crash: String(cause) }));

addEventListener("message", ({ data }: MessageEvent<string | WebAssembly.Module | Message>) => {
  if (typeof data === "string") reply(startFromText(data));
  else if ("json" in data) reply(answer(data));
  else startFrom(data);
});
