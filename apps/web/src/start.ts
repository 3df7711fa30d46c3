// Starts the engine and the app, or says that the browser is too old. Far older ones can run this.
//
// The engine takes longest, so it goes first. Its worker starts while the rest of the page is still
// being read, and then unpacks and compiles it while this thread unpacks and runs the app. A new
// worker gets no message while this thread is busy, so the app waits until the worker has its own.

import { unpack } from "./shell/unpack";

/** The newest things without which nothing would work. */
const isRecent = (): boolean =>
  typeof WebAssembly === "object" &&
  "Tag" in WebAssembly &&
  CSS.supports("width", "min(1cqw, 1dvh)");

function refuse(): void {
  const codes = navigator.languages.map((tag) => tag.split("-")[0]);
  const lang = codes.find((code) => code in TOO_OLD) ?? "en";
  const message = Object.assign(document.createElement("p"), { lang, className: "panel" });
  message.textContent = TOO_OLD[lang];
  document.body.appendChild(message);
}

function takeText(id: string): string {
  const element = document.getElementById(id);
  element?.remove();
  return element?.textContent ?? "";
}

function run(): void {
  const address = URL.createObjectURL(new Blob([WORKER_SOURCE], { type: "text/javascript" }));
  const first = new Worker(address);
  const compiled = new Promise<WebAssembly.Module>((resolve, reject) => {
    first.onerror = ({ message }) => reject(new Error(message));
    first.onmessage = ({ data }) => {
      if (data.module) resolve(data.module);
      else if (!data.received) reject(new Error(data.crash));
    };
  });
  const heardFrom = new Promise((resolve) => {
    first.addEventListener("message", resolve, { once: true });
    first.addEventListener("error", resolve, { once: true });
  });
  window.ENGINE = { address, first, compiled };
  addEventListener("DOMContentLoaded", async () => {
    first.postMessage(takeText("engine"));
    await heardFrom;
    const text = new TextDecoder().decode(await unpack(takeText("script")));
    document.body.appendChild(Object.assign(document.createElement("script"), { text }));
  });
}

if (isRecent()) run();
else refuse();
