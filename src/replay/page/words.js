// What the page says of any search. The words for each step come with the recording, and the
// page's own messages with the lesson, so nothing here is in any one language.

/** @import {History, Lesson, Scene, Search, Step} from "./history.js" */

/** @type {Lesson["messages"]} */
let messages = {};

/** @type {(number: number) => string} */
export const grouped = (number) => number.toLocaleString(document.documentElement.lang);

/**
 * A message, chosen and filled as the library's Language::say() does it.
 * @param {string} key
 * @param {Record<string, string | number>} values
 * @returns {string}
 */
export function say(key, values = {}) {
  const singular = values.count === 1 ? messages[`${key}_one`] : undefined;
  const message = messages[key] ?? singular ?? messages[`${key}_other`];
  if (message === undefined) throw new Error(`the page lacks the message ${key}`);
  return message.replace(/\{\{(\w+)\}\}/g, (_, name) => {
    const value = values[name];
    return typeof value === "number" ? grouped(value) : value;
  });
}

/**
 * Takes the lesson's messages, and gives each element those that its attributes name.
 * @param {Lesson} lesson
 * @returns {void}
 */
export function translatePage(lesson) {
  messages = lesson.messages;
  for (const element of document.querySelectorAll("[data-text], [data-label], [data-tip]")) {
    const { text, label, tip } = /** @type {HTMLElement} */ (element).dataset;
    if (text) element.textContent = say(text);
    if (label) element.setAttribute("aria-label", say(label));
    if (tip) element.setAttribute("title", say(tip));
  }
}

/**
 * What a strategy's button says of its work. A small screen has only the first line.
 * @param {Search} search
 * @param {boolean} toFirstLeads It is set beside a search that seeks only one solution.
 * @returns {[string, string]}
 */
export function summarise({ counted, stopped, whole, toFirst }, toFirstLeads) {
  const first = toFirst ? say("replay.page.to_first", { count: toFirst.tried }) : "";
  if (counted && first && toFirstLeads)
    return [first, say(stopped ? "replay.page.work" : "replay.page.work_in_all", whole)];
  if (counted) return [say("replay.page.work", whole), first || say("replay.page.none_found")];
  return [
    first || say("replay.page.none_yet", { count: whole.tried }),
    say("replay.page.too_long"),
  ];
}

/** @type {(history: History, now: number) => string} */
export const describeStep = ({ steps }, now) =>
  say("replay.page.step", { step: steps[now].number, steps: steps[steps.length - 1].number });

/** @type {(search: Search, dashed: boolean) => string} */
export function describeTree({ local }, dashed) {
  if (local) return say("replay.page.chart_key");
  return say(dashed ? "replay.page.tree_key_gap" : "replay.page.tree_key");
}

/** @type {(scene: Scene, search: Search) => string} */
export const placedCaption = (scene, { local }) =>
  local ? say("replay.page.moves") : scene.placed;

/**
 * Which steps the replay does not show, for the foot of the page.
 * @param {Search} search
 * @returns {string}
 */
export function describeCut({ gap, steps, leftOut, counted }) {
  if (gap) return say("replay.page.cut_gap", { count: gap.steps, step: steps.length - 2 });
  if (!counted) return say("replay.page.cut");
  return say("replay.page.cut_end", { count: leftOut, step: steps.length - 1 });
}

/**
 * For a replay that is cut short, names the strategy that does the least work, if it is another.
 * They are compared up to a first solution, unless the replay got that far unaided or none has one.
 * @param {Search} search
 * @param {Search[]} searches
 * @returns {string} With a space before it, or empty.
 */
function advice(search, searches) {
  if (search.local || !(search.cut || search.gap)) return "";
  const rivals = searches.filter(({ local }) => !local);
  const toFirst = search.gap || (!search.toFirst && rivals.some((each) => each.toFirst));
  /** @type {(each: Search) => number} */
  const work = (each) =>
    (toFirst ? each.toFirst : each.counted ? each.whole : null)?.tried ?? Infinity;
  const best = rivals.reduce((one, other) => (work(other) < work(one) ? other : one));
  // A search that was not followed far enough does at least the work that was seen.
  if (work(best) >= Math.min(work(search), search.whole.tried)) return "";
  return ` ${say("replay.page.less_work", { strategy: best.title })}`;
}

/**
 * The key of what is known of a search beyond the end of its replay.
 * @param {Search} search
 * @returns {string}
 */
function sequel({ counted, stopped, toFirst }) {
  if (!toFirst)
    return counted && !stopped ? "replay.page.goes_on_in_vain" : "replay.page.goes_on_none_yet";
  if (!counted) return "replay.page.goes_on_unknown";
  return stopped ? "replay.page.goes_on_to_limit" : "replay.page.goes_on";
}

/**
 * @param {Step} step
 * @param {Search} search
 * @returns {[string, string]}
 */
function ending({ solutions }, search) {
  if (search.cut) {
    return [
      say("replay.page.ends_here"),
      say(sequel(search), { ...search.whole, count: search.whole.solutions }),
    ];
  }
  if (search.local && solutions === 0)
    return [say("replay.page.gave_up"), say("replay.page.gave_up_why")];
  if (search.local) return [say("replay.page.stopped"), say("replay.page.stopped_local")];
  if (search.stopped && solutions === 0)
    return [say("replay.page.stopped"), say("replay.page.gave_up_why")];
  if (search.stopped)
    return [say("replay.page.stopped"), say("replay.page.stopped_after", { count: solutions })];
  const key = solutions === 0 ? "replay.page.found_none" : "replay.page.found";
  return [say("replay.page.done"), say(key, { count: solutions })];
}

/**
 * A headline and a sentence.
 * @param {Step} step
 * @param {Search} search
 * @param {Search[]} searches All that the page has.
 * @returns {[string, string]}
 */
export function narrate(step, search, searches) {
  const { kind, headline, sentence } = step.card;
  if (kind === "end") {
    const [outcome, detail] = ending(step, search);
    return [outcome, detail + advice(search, searches)];
  }
  if (kind === "skip" && search.gap) {
    return [
      say("replay.page.skipped", { count: search.gap.steps }),
      say("replay.page.skipped_why", { step: search.steps.length - 2 }) + advice(search, searches),
    ];
  }
  if (kind === "solution")
    return [say("replay.page.solution", { number: step.solutions }), sentence];
  return [headline, sentence];
}
