// Makes the engine's module from its packed text. Safari before 16.4 has no SIMD.

import { unpack } from "./unpack";

export async function compileEngine(packed: string): Promise<WebAssembly.Module> {
  const bytes = await unpack(packed);
  return WebAssembly.compile(bytes).catch(() => {
    // wasm.mjs says why this works.
    for (const [start, end, byte] of WITHOUT_SIMD) bytes.fill(byte, start, end);
    return WebAssembly.compile(bytes);
  });
}
