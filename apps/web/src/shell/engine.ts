// Calls the library, in workers, so that the page never waits for it.
//
// A page that is opened from a disk can't share memory with a worker, so it can't ask a search to
// stop. It ends the worker instead, and the next call starts another from the compiled module.

import { language, t } from "./language";
import type { Message } from "./worker";

export interface Notice {
  message: string;
  /** Of the text that was read, from 1; or 0. */
  line: number;
  /** The settings that would settle it, by their names in bridge/reading.cpp. */
  fields: string[];
}

export interface CallOptions {
  /** Aborting it stops the search at once, and rejects the call with the signal's reason. */
  signal?: AbortSignal;
  /** Hears of the share that is done, from 0 to 1. */
  onProgress?: (share: number) => void;
  /** Each remark that a reader makes is added to it. */
  notices?: Notice[];
  /** They go beside the request, being too many for JSON. */
  bytes?: Uint8ClampedArray;
}

type Reply<Answer> =
  { share: number } | { crash: string } | { error: Notice } | { answer: Answer; notices: Notice[] };

export const spell = ({ message, line }: Notice): string =>
  line > 0 ? t("web.shell.onLine", { line, message }) : message;

/** The library's answer to a request that it can't meet. */
export class Refusal extends Error {
  readonly fields: string[];
  constructor(notice: Notice) {
    super(spell(notice));
    this.fields = notice.fields;
  }
}

const idle = [ENGINE.first];

function startWorker(module: WebAssembly.Module): Worker {
  const worker = new Worker(ENGINE.address);
  worker.postMessage(module);
  return worker;
}

/** Calls that overlap run side by side. Any failure is an Error whose message is for the user. */
export async function call<Answer>(
  name: string,
  request: object,
  { signal, onProgress, notices, bytes }: CallOptions = {},
): Promise<Answer> {
  const module = await ENGINE.compiled;
  signal?.throwIfAborted();
  const worker = idle.pop() ?? startWorker(module);
  return new Promise((resolve, reject) => {
    const end = (reason: unknown): void => {
      signal?.removeEventListener("abort", cancel);
      worker.terminate();
      reject(reason);
    };
    const cancel = (): void => end(signal?.reason);
    const crash = (message: string): void => end(new Error(t("web.shell.broken", { message })));
    signal?.addEventListener("abort", cancel);
    worker.onerror = ({ message }) => crash(message);
    worker.onmessage = ({ data }: MessageEvent<Reply<Answer>>) => {
      if ("share" in data) return onProgress?.(data.share);
      if ("crash" in data) return crash(data.crash);
      signal?.removeEventListener("abort", cancel);
      idle.push(worker);
      if ("error" in data) return reject(new Refusal(data.error));
      for (const notice of data.notices) notices?.push(notice);
      resolve(data.answer);
    };
    // The engine takes UTF-8, which has no way to write half of a surrogate pair.
    const whole = (_: string, value: unknown): unknown =>
      typeof value === "string" ? value.replace(/\p{Surrogate}/gu, "\ufffd") : value;
    const json = JSON.stringify({ name, request, language: language() }, whole);
    worker.postMessage({ json, bytes } satisfies Message);
  });
}

/** One of the calls in bridge/, as a function with the types of its request and its answer. */
export const callNamed =
  <Request extends object, Answer>(name: string) =>
  (request: Request, options?: CallOptions): Promise<Answer> =>
    call(name, request, options);
