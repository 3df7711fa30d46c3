// Fails if the app or the replay page uses something that the oldest browsers lack, by MDN's data.
//   node check.mjs
// The build checks the engine's instructions (../wasm.mjs) and the app's regular expressions.

import { readdirSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join, relative } from "node:path";
import { fileURLToPath } from "node:url";
import { transformSync } from "esbuild";
import { OLDEST, TARGET } from "../browsers.mjs";
import { featuresOfScripts } from "./scripts.mjs";
import { featuresOfStyle } from "./styles.mjs";

/** @import {CompatStatement, Identifier} from "@mdn/browser-compat-data" */

/** What is used although one of the browsers lacks it, and why that does no harm. */
const TOLERATED = {
  "api.AbortSignal.any_static": "newer-features.ts supplies it",
  "api.Clipboard.write": "without it, the page says that a picture was not copied",
  "api.ClipboardItem": "the same",
  "api.DecompressionStream": "unpack.ts asks for it first",
  "api.Document.fullscreenEnabled": "without it, the button for the full screen is left out",
  "api.Element.contextmenu_event": "gestures.ts times a long press itself",
  "api.Element.requestFullscreen": "only that button calls it",
  "api.Navigator.share": "without it, the result is copied",
  "api.Navigator.userActivation": "without it, the keyboard's focus is not moved to the board",
  "api.URLSearchParams.size": "newer-features.ts supplies it",
  "api.UserActivation": "it is reached only through userActivation",
  "css.properties.cursor": "a phone has no pointer",
  "css.properties.font-family.ui-monospace": "monospace follows it",
  "css.properties.resize": "a phone has no handle to drag",
  "css.properties.scrollbar-width": "the bar is then of the usual width",
  "css.properties.user-select": "-webkit-user-select stands beside it",
  "html.global_attributes.autocapitalize": "only a phone's keyboard heeds it",
};

const root = fileURLToPath(new URL("../../..", import.meta.url));
/** @type {Identifier} */
const data = createRequire(import.meta.url)("@mdn/browser-compat-data");

/** @type {(path: string) => CompatStatement | undefined} */
const lookUp = (path) => path.split(".").reduce((part, name) => part?.[name], data)?.__compat;

/** @type {(feature: CompatStatement) => string[]} */
const browsersWithout = ({ support }) =>
  Object.entries(OLDEST)
    .filter(([browser, oldest]) => {
      const ranges = [support[/** @type {keyof typeof OLDEST} */ (browser)] ?? []].flat();
      /** @type {(version: unknown) => boolean} */
      const by = (version) => Number(`${version}`.replace("≤", "")) <= Number(oldest);
      return !ranges.some(
        ({ version_added, version_removed, prefix, alternative_name, flags }) =>
          by(version_added) && !by(version_removed) && !prefix && !alternative_name && !flags,
      );
    })
    .map((browser) => browser.join(" "));

/** @type {(folder: string, extension: string) => string[]} */
const filesIn = (folder, extension) =>
  readdirSync(join(root, folder), { recursive: true, encoding: "utf8" })
    .filter((name) => name.endsWith(extension))
    .map((name) => join(root, folder, name));

/** @type {Set<string>} */
const faults = new Set();

/**
 * @param {string} file
 * @param {string[]} names The paths in MDN's data that a feature may have. The first there counts.
 * @returns {void}
 */
function check(file, names) {
  const name = names.find(lookUp);
  if (Object.keys(TOLERATED).some((each) => `${name}.`.startsWith(`${each}.`))) return;
  const feature = name && lookUp(name);
  const lacking = feature ? browsersWithout(feature) : [];
  if (lacking.length > 0)
    faults.add(`${relative(root, file)}: ${name} is not in ${lacking.join(", ")}`);
}

// The app's styles are checked as the build rewrites them, and the replay's as they are.
for (const file of filesIn("apps/web/src", ".css")) {
  const { code } = transformSync(readFileSync(file), { loader: "css", target: TARGET });
  for (const names of featuresOfStyle(code)) check(file, names);
}
for (const file of filesIn("src/replay/page", ".css"))
  for (const names of featuresOfStyle(readFileSync(file, "utf8"))) check(file, names);

for (const file of filesIn("src/replay/page", ".js")) {
  const [rewritten, asItIs] = [TARGET, "esnext"].map(
    (target) => transformSync(readFileSync(file), { target }).code,
  );
  if (rewritten !== asItIs) faults.add(`${relative(root, file)}: its syntax is too new`);
}

const scripts = [".ts", ".tsx"].flatMap((extension) => filesIn("apps/web/src", extension));
scripts.push(...filesIn("src/replay/page", ".js"));
for (const [file, names] of featuresOfScripts(scripts, join(root, "apps/web"))) check(file, names);

for (const file of ["apps/web/src", "src/replay/page"].flatMap((each) => filesIn(each, ".html"))) {
  for (const [, tag, rest] of readFileSync(file, "utf8").matchAll(/<(\w+)([^>]*)>/g)) {
    check(file, [`html.elements.${tag}`]);
    for (const [, name] of rest.matchAll(/ ([\w-]+)(?:="[^"]*")?/g))
      check(file, [`html.elements.${tag}.${name}`, `html.global_attributes.${name}`]);
  }
}

for (const fault of faults) console.error(fault);
if (faults.size > 0) {
  console.error("Do without it, put it in @supports, or give a reason in compatibility/check.mjs.");
  process.exitCode = 1;
}
