// Fills the page: once for the lesson, again for each strategy, and again for each step.

import { cleanSheet } from "./canvas.js";
import { drawChart } from "./chart.js";
import { make, part, write } from "./dom.js";
import { KINDS } from "./history.js";
import { PictureView } from "./picture.js";
import { isAfterGap, TreeView } from "./tree.js";
import {
  describeCut,
  describeStep,
  describeTree,
  grouped,
  narrate,
  placedCaption,
  say,
  summarise,
} from "./words.js";

/** @import {History, Lesson, Search, Step} from "./history.js" */

/**
 * Each strategy's work beside the greatest, from 0 to 1, where they all did the same job.
 * @param {Search[]} searches
 * @returns {number[]}
 */
function sharesOfWork(searches) {
  const whole = searches.every(({ counted, local }) => counted && !local);
  const tried = searches.map((search) => (whole ? search.whole : search.toFirst)?.tried ?? NaN);
  const most = Math.max(...tried);
  return most > 0 && searches.length > 1 ? tried.map((each) => each / most) : [];
}

export class Panels {
  /**
   * @param {Lesson} lesson
   * @param {(search: Search) => void} choose
   */
  constructor({ scene, searches }, choose) {
    this.searches = searches;
    this.picture = new PictureView(scene);
    document.title = say("replay.page.title", { title: scene.title });
    write("heading", scene.title);
    write("rules", scene.rules);
    write("tried-caption", scene.tried);

    const shares = sharesOfWork(searches);
    const withLocal = searches.some(({ local }) => local);
    this.buttons = searches.map((search, index) => {
      const [main, lesser] = summarise(search, withLocal);
      const button = make(
        "button",
        { type: "button", className: "strategy", title: `${index + 1}` },
        make("b", {}, search.title),
        make("span", {}, main),
        make("span", { className: "lesser" }, lesser),
      );
      button.dataset.name = search.name;
      button.addEventListener("click", () => choose(search));
      if (shares.length > 0) {
        const bar = button.appendChild(make("span", { className: "bar" }));
        bar.style.width = `${100 * shares[index]}%`;
      }
      return button;
    });
    part("strategies", Element).append(...this.buttons);
  }

  /**
   * @param {Search} search
   * @param {History} history
   * @returns {void}
   */
  showSearch(search, { steps, solutionSteps }) {
    for (const button of this.buttons)
      button.ariaPressed = `${button.dataset.name === search.name}`;
    this.picture.showKey(search);
    write("placed-caption", placedCaption(this.picture.scene, search));
    part("code", Element).replaceChildren(...search.code.map(({ text }) => make("li", {}, text)));
    const ticks = solutionSteps.map((step) => `M${(1000 * step) / (steps.length - 1)} 0v10`);
    part("ticks", Element).setAttribute("d", ticks.join(""));
    part("cut", HTMLElement).hidden = !search.cut && !search.gap;
    write("cut", describeCut(search));
  }

  /**
   * @param {Search} search
   * @param {History} history
   * @param {number} now
   * @returns {void}
   */
  showStep(search, history, now) {
    const step = history.steps[now];
    this.picture.show(step, search);
    const [headline, sentence] = narrate(step, search, this.searches);
    const narration = part("narration", HTMLElement);
    narration.className = step.card.kind;
    narration.replaceChildren(make("b", {}, headline), sentence);
    lightCode(search, step);
    write("tried", grouped(step.tried));
    write("placed", grouped(step.placed));
    write("solutions", grouped(step.solutions));
    write("position", describeStep(history, now));
    write("tree-key", describeTree(search, isAfterGap(history, now)));

    const sheet = cleanSheet(part("tree", HTMLCanvasElement));
    if (sheet && search.local) drawChart(sheet, history, now);
    else if (sheet) new TreeView(sheet, history, now).draw();
  }
}

/**
 * Lights the lines that a step runs, and scrolls to them if the panel is too small for all the code.
 * @param {Search} search
 * @param {Step} step
 * @returns {void}
 */
function lightCode({ code, cut, stopped }, { card }) {
  const unfinished = card.kind === "end" && (cut || stopped);
  const lines = [...part("code", Element).querySelectorAll("li")];
  lines.forEach((line, index) => {
    const runs = !unfinished && code[index].kinds.includes(KINDS.indexOf(card.kind));
    line.ariaCurrent = runs ? "step" : null;
  });
  const lit = lines.filter((line) => line.ariaCurrent);
  const panel = part("code", Element).parentElement;
  if (!panel || lit.length === 0) return;
  const last = lit[lit.length - 1];
  const latest = lit[0].offsetTop;
  const earliest = last.offsetTop + last.offsetHeight - panel.clientHeight;
  panel.scrollTop = Math.max(earliest, Math.min(panel.scrollTop, latest));
}
