// What the page says: the strategies, their pseudo-code, and each step in a sentence.

/** @import {Recording, Search, Square, Step, Strategy} from "./history.js" */

/** @type {Record<Strategy, {title: string, choice: string, loop: string, test: string}>} */
export const STRATEGIES = {
  textbook: {
    title: "Textbook",
    choice: "column ← the leftmost without a queen",
    loop: "for each square of column:",
    test: "if square is attacked:",
  },
  forward: {
    title: "Forward checking",
    choice: "column ← the leftmost without a queen",
    loop: "for each free square of column:",
    test: "if a later column would have none:",
  },
  fewest: {
    title: "Fewest first",
    choice: "line ← the one with fewest free squares",
    loop: "for each free square of line:",
    test: "if another line would have none:",
  },
};

/**
 * Each line, with the kind of step that it performs.
 * @param {Strategy} strategy
 * @returns {[string, Step["kind"] | null][]}
 */
export function pseudoCode(strategy) {
  const { choice, loop, test } = STRATEGIES[strategy];
  return [
    ["search():", "start"],
    ["  if every queen is placed:", null],
    ["    report the solution, and return", "solution"],
    [`  ${choice}`, null],
    [`  ${loop}`, null],
    [`    ${test}`, "try"],
    ["      reject it, and try the next", "reject"],
    ["    place a queen on square; search()", "place"],
    ["    take the queen back", "take-back"],
    ["  return", "end"],
  ];
}

/** @type {(number: number) => string} */
export const grouped = (number) => number.toLocaleString("en");

/** @type {(number: number, noun: string) => string} */
export const counted = (number, noun) => `${grouped(number)} ${noun}${number === 1 ? "" : "s"}`;

/**
 * A headline and a sentence.
 * @param {Step} step
 * @param {Step | undefined} before
 * @param {Search} search
 * @param {Recording} recording
 * @returns {[string, string]}
 */
export function narrate(step, before, search, { size, base, given, legend }) {
  /** @type {(square?: Square) => string} */
  const name = (square) => (square ? `(${square.row + base},${square.column + base})` : "");
  const here = name(step.square);
  switch (step.kind) {
    case "start":
      return [
        "Ready",
        `Place ${counted(size - given.length, "queen")} so that none attacks another. Squares are (row,column).`,
      ];
    case "try":
      return [`Try ${here}`, "Can a queen stand here?"];
    case "reject": {
      const { attack, starved } = step;
      const by = name(attack?.by);
      /** @type {Record<string, string | undefined>} */
      const reasons = {
        region: `The queen on ${by} is in the same region.`,
        touching: `It touches the queen on ${by}.`,
        blocked: "The square is blocked.",
      };
      const line =
        starved?.kind === "region"
          ? String.fromCodePoint(...legend[starved.index].name)
          : (starved?.index ?? 0) + base;
      const why = starved
        ? `It would leave ${starved.kind} ${line} without a free square.`
        : (reasons[attack?.how ?? ""] ?? `The queen on ${by} attacks it along a ${attack?.how}.`);
      return [`Reject ${here}`, why];
    }
    case "place":
      return [`Place a queen on ${here}`, "Nothing rules it out yet, so go one level deeper."];
    case "take-back":
      return [
        `Take back ${here}`,
        before?.kind === "solution"
          ? "There may be more solutions, so the search goes on."
          : "Every way to go on from it has been tried, so backtrack.",
      ];
    case "solution":
      return [
        `★ Solution ${grouped(step.solutions)}`,
        "Every queen is placed, and none attacks another.",
      ];
    case "end":
      return search.cut
        ? ["The replay ends here", "The search itself goes on."]
        : ["Done", `The search found ${counted(step.solutions, "solution")}.`];
  }
}
