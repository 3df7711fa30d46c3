// What the page says of any search. The words for each step come with the recording.

/** @import {Search, Step, Work} from "./history.js" */

/** @type {(number: number) => string} */
export const grouped = (number) => number.toLocaleString("en");

/** @type {(number: number, noun: string) => string} */
const counted = (number, noun) => `${grouped(number)} ${noun}${number === 1 ? "" : "s"}`;

/** @type {(work: Work) => string} */
const workIn = ({ tried, placed }) => `${grouped(tried)} tried, ${grouped(placed)}\u00a0placed`;

/**
 * What a strategy's button says of its work. A small screen has only the first line.
 * @param {Search} search
 * @param {boolean} toFirstLeads It is set beside a search that seeks only one solution.
 * @returns {[string, string]}
 */
export function summarise({ counted: known, whole, toFirst }, toFirstLeads) {
  const first = toFirst ? `${grouped(toFirst.tried)} tried to a first solution` : "";
  if (known && first && toFirstLeads) return [first, `${workIn(whole)} in all`];
  if (known) return [workIn(whole), first || "no solution found"];
  return [first || `no solution in ${grouped(whole.tried)} tried`, "too long to follow to its end"];
}

/**
 * @param {Step} step
 * @param {Search} search
 * @returns {[string, string]}
 */
function ending({ solutions }, search) {
  if (search.cut) {
    const rest = search.counted
      ? `In all it has ${workIn(search.whole)} and ${counted(search.whole.solutions, "solution")}.`
      : "It is too long to follow to its end.";
    return ["The replay ends here", `The search itself goes on. ${rest}`];
  }
  if (search.local && solutions === 0) return ["Gave up", "There may still be a solution."];
  if (search.local) return ["Stopped", "A local search ends at one solution. There may be more."];
  if (search.stopped) {
    const found = counted(solutions, "solution");
    return ["Stopped", `The search was told to stop, after ${found}. There may be more.`];
  }
  const found = solutions === 0 ? "no solution" : counted(solutions, "solution");
  return ["Done", `The search found ${found}.`];
}

/**
 * A headline and a sentence.
 * @param {Step} step
 * @param {Search} search
 * @returns {[string, string]}
 */
export function narrate(step, search) {
  const { kind, headline, sentence } = step.card;
  if (kind === "end") return ending(step, search);
  return [kind === "solution" ? `★ Solution ${grouped(step.solutions)}` : headline, sentence];
}
