// Runs the library. The first message is its compiled module, and each later one is a call.

import start, { type Engine } from "engine";

let engine: Promise<Engine> | undefined;

async function answer(message: string): Promise<unknown> {
  if (!engine) throw new Error("the engine was not started");
  const { stringToNewUTF8, UTF8ToString, _queens_call, _free } = await engine;
  const address = stringToNewUTF8(message);
  const reply = UTF8ToString(_queens_call(address));
  _free(address);
  return JSON.parse(reply);
}

addEventListener("message", ({ data }: MessageEvent<WebAssembly.Module | string>) => {
  if (typeof data === "string") {
    answer(data).then(postMessage, (cause) => postMessage({ crash: String(cause) }));
    return;
  }
  engine = start({
    locateFile: () => "",
    instantiateWasm: (imports, done) => WebAssembly.instantiate(data, imports).then(done),
  });
});
