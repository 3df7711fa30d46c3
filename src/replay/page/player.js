// Keeps the moment being shown, and connects the controls to it.

import { BoardView } from "./board.js";
import { replay } from "./history.js";
import { TreeView } from "./tree.js";
import { counted, grouped, narrate, pseudoCode, STRATEGIES } from "./words.js";

/** @import {Recording, Search} from "./history.js" */

const STEPS_A_SECOND = [1, 2, 4, 8, 15, 30, 60, 120, 300, 1000, 3000, 10000];

/**
 * @template {Element} Kind
 * @param {string} id
 * @param {new () => Kind} kind
 * @returns {Kind}
 */
function part(id, kind) {
  const element = document.getElementById(id);
  if (!(element instanceof kind)) throw new Error(`the page lacks #${id}`);
  return element;
}

/** @type {(id: string, text: string) => void} */
const write = (id, text) => {
  part(id, Element).textContent = text;
};

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Partial<HTMLElementTagNameMap[Tag]>} properties
 * @param {...(Node | string)} children
 * @returns {HTMLElementTagNameMap[Tag]}
 */
function make(tag, properties, ...children) {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children);
  return element;
}

/** @type {Recording} */
const recording = JSON.parse(part("recording", Element).textContent ?? "");
const boardView = new BoardView(part("board", Element), recording);
const treeView = new TreeView(part("tree", HTMLCanvasElement), recording);
const timeline = part("timeline", HTMLInputElement);
const speed = part("speed", HTMLInputElement);

let search =
  recording.searches.find((each) => each.strategy === recording.first) ?? recording.searches[0];
let past = replay(search);
let now = 0;
/** @type {number | null} The animation frame that is due, while playing. */
let frame = null;

/** @returns {void} */
function render() {
  const step = past.steps[now];
  const last = past.steps.length - 1;
  boardView.show(step);
  treeView.show(past, now);

  const [headline, sentence] = narrate(step, past.steps[now - 1], search, recording);
  const narration = part("narration", HTMLElement);
  narration.ariaLive = frame === null ? "polite" : "off";
  narration.className = step.kind;
  narration.replaceChildren(make("b", {}, headline), sentence);
  part("code", Element).replaceChildren(
    ...pseudoCode(search.strategy).map(([line, kind]) =>
      make("li", { ariaCurrent: kind === step.kind ? "step" : null }, line),
    ),
  );

  write("tried", grouped(step.tried));
  write("placed", grouped(step.placed));
  write("solutions", grouped(step.solutions));
  write("position", `step ${grouped(now)} of ${grouped(last)}`);
  write("playing", frame === null ? "Play" : "Pause");
  write("rate", `${grouped(STEPS_A_SECOND[speed.valueAsNumber])}/s`);
  timeline.valueAsNumber = now;
  part("next", HTMLButtonElement).disabled = step.solutions === past.solutionSteps.length;
}

/** @type {(step: number) => void} */
const pauseAt = (step) => {
  if (frame !== null) cancelAnimationFrame(frame);
  frame = null;
  now = Math.max(0, Math.min(step, past.steps.length - 1));
  render();
};

/** @returns {void} */
function togglePlay() {
  if (frame !== null) {
    pauseAt(now);
    return;
  }
  if (now === past.steps.length - 1) now = 0;
  let due = now + 1;
  let before = performance.now();
  const advance = () => {
    const time = performance.now();
    // A tab that was hidden goes on from where it was.
    due += (Math.min(time - before, 250) / 1000) * STEPS_A_SECOND[speed.valueAsNumber];
    before = time;
    if (due >= past.steps.length - 1) {
      pauseAt(Infinity);
      return;
    }
    frame = requestAnimationFrame(advance);
    if (Math.floor(due) === now) return;
    now = Math.floor(due);
    render();
  };
  advance();
}

/** @type {(chosen: Search) => void} */
const choose = (chosen) => {
  if (chosen !== search) past = replay(chosen);
  search = chosen;
  const last = past.steps.length - 1;
  part(search.strategy, HTMLInputElement).checked = true;
  timeline.max = `${last}`;
  const ticks = past.solutionSteps.map((step) => `M${(1000 * step) / last} 0v10`);
  part("ticks", Element).setAttribute("d", ticks.join(""));
  part("cut", HTMLElement).hidden = !search.cut;
  write(
    "cut",
    `This search is too large to replay whole. It is cut after ${counted(last - 1, "step")}.`,
  );
  pauseAt(0);
};

/** @type {(each: Search, index: number) => HTMLElement} */
const strategyCard = (each, index) => {
  const most = Math.max(1, ...recording.searches.map(({ tried }) => tried));
  const over = each.counted ? "" : "over ";
  const bar = make("span", { className: "bar" });
  bar.style.width = `${(100 * each.tried) / most}%`;
  const radio = make("input", { type: "radio", name: "strategy", id: each.strategy });
  radio.addEventListener("change", () => choose(each));
  return make(
    "label",
    { className: "strategy" },
    make("b", {}, radio, ` ${STRATEGIES[each.strategy].title} `, make("kbd", {}, `${index + 1}`)),
    `${over}${grouped(each.tried)} tried, ${over}${grouped(each.placed)}\u00a0placed`,
    bar,
  );
};

/** @type {(change: number) => void} */
const changeSpeed = (change) => {
  speed.valueAsNumber += change;
  render();
};

/** @type {Record<string, () => void>} By the id of its button. */
const actions = {
  restart: () => pauseAt(0),
  back: () => pauseAt(now - 1),
  play: togglePlay,
  forward: () => pauseAt(now + 1),
  next: () => pauseAt(past.solutionSteps.find((step) => step > now) ?? now),
  theme: () => {
    const { style } = document.documentElement;
    const system = matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light";
    style.colorScheme = (style.colorScheme || system) === "dark" ? "light" : "dark";
    render();
  },
};

/** @type {Record<string, (() => void) | undefined>} A presenter's clicker sends the page keys. */
const keys = {
  " ": actions.play,
  arrowleft: actions.back,
  pageup: actions.back,
  arrowright: actions.forward,
  pagedown: actions.forward,
  home: actions.restart,
  end: () => pauseAt(Infinity),
  n: actions.next,
  p: () => pauseAt(past.solutionSteps.findLast((step) => step < now) ?? 0),
  "+": () => changeSpeed(1),
  "=": () => changeSpeed(1),
  "-": () => changeSpeed(-1),
  ...Object.fromEntries(recording.searches.map((each, i) => [i + 1, () => choose(each)])),
};

document.addEventListener("keydown", (event) => {
  const action = keys[event.key.toLowerCase()];
  // A control that was reached with Tab keeps its own keys.
  const own = event.target instanceof HTMLButtonElement ? /^ $/ : /^Arrow/;
  const taken = event.target !== document.body && own.test(event.key);
  if (!action || taken || event.ctrlKey || event.metaKey || event.altKey) return;
  event.preventDefault();
  action();
});
// After a click, the keys go back to the page.
document.addEventListener("pointerup", () =>
  setTimeout(() => document.activeElement instanceof HTMLElement && document.activeElement.blur()),
);
for (const [id, action] of Object.entries(actions))
  part(id, Element).addEventListener("click", action);
timeline.addEventListener("input", () => pauseAt(timeline.valueAsNumber));
speed.addEventListener("input", render);
addEventListener("resize", render);
matchMedia("(prefers-color-scheme: dark)").addEventListener("change", render);

write("heading", `${recording.size} ${recording.size === 1 ? "queen" : "queens"}`);
part("strategies", Element).append(...recording.searches.map(strategyCard));
choose(search);
