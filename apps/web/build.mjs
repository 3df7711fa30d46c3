// Folds the engine, the app and its messages into one page.
//   node build.mjs FOLDER, where FOLDER/bin has the engine and FOLDER/queens.html is written
// The files that let a site offer the page offline are copied beside it.

import { existsSync } from "node:fs";
import { copyFile, readdir, readFile, writeFile } from "node:fs/promises";
import { createRequire } from "node:module";
import { join, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { runInNewContext } from "node:vm";
import { build } from "esbuild";
import { TARGET } from "./browsers.mjs";
import { pack } from "./pack.mjs";
import { patchesWithoutSimd } from "./wasm.mjs";

const MOST_BYTES = 2_000_000;
const here = fileURLToPath(new URL(".", import.meta.url));
const folder = resolve(process.argv[2]);
const resolveModule = createRequire(import.meta.url).resolve;

/**
 * @param {string} entry
 * @param {import("esbuild").BuildOptions} options
 * @returns {Promise<string[]>} The script, and then any style sheet.
 */
async function bundle(entry, options) {
  const { outputFiles = [] } = await build({
    entryPoints: [join(here, "src", entry)],
    bundle: true,
    minify: true,
    charset: "utf8",
    target: TARGET,
    // Otherwise a pattern that is too new fails only when it is used.
    logOverride: { "unsupported-regexp": "error" },
    // Browsers have had \p{…} since 2018, but esbuild asks for the latest Unicode.
    supported: { "regexp-unicode-property-escapes": true },
    outdir: folder,
    write: false,
    ...options,
  });
  return outputFiles.map(({ text }) => text);
}

/** @typedef {{translation: {web: {shell: Record<string, string>}}}} Catalogue */

/** @returns {Promise<Record<string, Catalogue>>} Each language's messages, by its code. */
async function readCatalogues() {
  const languages = join(here, "../../src/text/languages");
  const entries = (await readdir(languages)).map(async (file) => {
    const { language, web } = JSON.parse(await readFile(join(languages, file), "utf8"));
    return [file.replace(".json", ""), { translation: { language, web } }];
  });
  return Object.fromEntries(await Promise.all(entries));
}

/** @returns {Promise<string>} The licences of the engine's libraries, and of the page's scripts. */
async function gatherLicences() {
  const scripts = ["preact", "i18next", "fflate"].map(async (name) => {
    const licence = await readFile(
      join(resolveModule(`${name}/package.json`), "../LICENSE"),
      "utf8",
    );
    return `======== ${name} ========\n\n${licence}`;
  });
  return (await Promise.all([readFile(join(folder, "NOTICES"), "utf8"), ...scripts])).join("\n");
}

/** @type {import("esbuild").Plugin} */
const withLicences = {
  name: "licences",
  setup(bundler) {
    bundler.onLoad({ filter: /licences\.txt$/ }, async ({ path }) => ({
      contents: `${await readFile(path, "utf8")}\n${await gatherLicences()}`,
      loader: "text",
    }));
  },
};

/**
 * Runs the page's worker here, for what the page must know before its engine has started.
 * @param {string} name Of a call that takes no request.
 * @returns {Promise<unknown>}
 */
async function askEngine(name) {
  const { answer, ...failure } = await new Promise((postMessage) => {
    /** @type {(type: string, hear: (event: object) => void) => void} */
    const addEventListener = (_, hear) => {
      hear({ data: new WebAssembly.Module(wasm) });
      hear({ data: { json: JSON.stringify({ name, request: {}, language: "en" }) } });
    };
    const scope = { addEventListener, postMessage, WorkerGlobalScope: {}, WebAssembly, URL };
    const self = { location: { href: "blob:" } };
    runInNewContext(worker, { ...scope, self, console, crypto, performance });
  });
  if (!answer) throw new Error(`the engine failed: ${JSON.stringify(failure)}`);
  return answer;
}

const wasm = await readFile(join(folder, "bin/engine.wasm"));
const [worker] = await bundle("shell/worker.ts", {
  alias: { engine: join(folder, "bin/engine.mjs") },
  define: {
    "import.meta.url": "self.location.href",
    WITHOUT_SIMD: JSON.stringify(patchesWithoutSimd(wasm)),
  },
});
const catalogues = await readCatalogues();
const [script, style] = await bundle("main.tsx", {
  plugins: [withLicences],
  define: {
    CATALOGUES: JSON.stringify(catalogues),
    GAME: JSON.stringify(await askEngine("gameChoices")),
    LIBRARY: JSON.stringify(await askEngine("describe")),
  },
});
const tooOld = Object.entries(catalogues).map(([code, { translation }]) => [
  code,
  translation.web.shell.tooOld,
]);
const [start] = await bundle("start.ts", {
  target: "es2015",
  define: {
    WORKER_SOURCE: JSON.stringify(worker),
    TOO_OLD: JSON.stringify(Object.fromEntries(tooOld)),
  },
});

/** @type {Record<string, string>} What replaces each of these in index.html. */
const parts = {
  '<link rel="stylesheet" href="main.css">': `<style>${style}</style>`,
  ' src="engine.wasm">': `>${pack(wasm)}`,
  ' src="main.js">': `>${pack(script)}`,
  ' src="start.js">': `>${start}`,
};
const page = (await readFile(join(here, "src/index.html"), "utf8")).replace(
  new RegExp(Object.keys(parts).join("|"), "g"),
  (place) => parts[place],
);

// An engine that was linked in a hurry is larger, and is not for release.
const cache = join(folder, "CMakeCache.txt");
const settings = existsSync(cache) ? await readFile(cache, "utf8") : "";
if (/^QUEENS_WEB_LINK_LEVEL:\w+=-O2$/m.test(settings) && Buffer.byteLength(page) >= MOST_BYTES)
  throw new Error(`the page has ${Buffer.byteLength(page)} bytes, and must be under ${MOST_BYTES}`);
await writeFile(join(folder, "queens.html"), page);
for (const file of await readdir(join(here, "site")))
  if (file.startsWith("queens")) await copyFile(join(here, "site", file), join(folder, file));
