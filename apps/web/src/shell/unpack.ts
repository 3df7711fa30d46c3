// Undoes what pack.mjs did.

import { gunzipSync } from "fflate";

/** Each character has seven bits. */
function bytesIn(text: string): Uint8Array<ArrayBuffer> {
  const bytes = new Uint8Array((7 * text.length) >> 3);
  for (let at = 0, i = 0, held = 0, bits = 0; at < bytes.length; i++) {
    bits = (bits << 7) | (text.charCodeAt(i) & 127);
    held += 7;
    if (held < 8) continue;
    held -= 8;
    bytes[at++] = bits >> held;
  }
  return bytes;
}

export async function unpack(text: string): Promise<Uint8Array<ArrayBuffer>> {
  const packed = bytesIn(text);
  // The browser's own is the faster, but Safari has it only from 16.4.
  if (typeof DecompressionStream === "undefined") return new Uint8Array(gunzipSync(packed));
  const stream = new Response(packed).body?.pipeThrough(new DecompressionStream("gzip"));
  return new Uint8Array(await new Response(stream).arrayBuffer());
}
