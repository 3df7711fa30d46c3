// A local search has no tree. In its place, this plots how far the search is from a solution.

/** @import {Sheet} from "./canvas.js" */
/** @import {History} from "./history.js" */

/**
 * @param {Sheet} sheet
 * @param {History} history
 * @param {number} now The step to show.
 * @returns {void}
 */
export function drawChart({ pen, width, height, rem, colour }, { steps }, now) {
  const most = steps.reduce((high, { card }) => Math.max(high, card.faults), 1);
  const moves = Math.max(steps[steps.length - 1].placed, 1);
  const [left, right, top, bottom] = [2.5 * rem, width - 2.5 * rem, 0.7 * rem, height - 0.7 * rem];
  /** @type {(faults: number) => number} */
  const down = (faults) => bottom - ((bottom - top) * faults) / most;

  pen.font = `600 ${0.9 * rem}px system-ui, sans-serif`;
  pen.textAlign = "right";
  pen.fillStyle = colour("quiet");
  for (const faults of [0, most]) {
    pen.fillText(`${faults}`, left - 0.6 * rem, down(faults));
    pen.fillRect(left, down(faults), right - left, 0.5);
  }

  let [x, y] = [left, top];
  pen.beginPath();
  for (const { card, placed } of steps.slice(0, now + 1)) {
    [x, y] = [left + ((right - left) * placed) / moves, down(card.faults)];
    pen.lineTo(x, y);
  }
  pen.strokeStyle = colour("accent");
  pen.lineWidth = 0.15 * rem;
  pen.lineJoin = "round";
  pen.stroke();

  const { faults } = steps[now].card;
  pen.beginPath();
  pen.arc(x, y, 0.35 * rem, 0, 2 * Math.PI);
  pen.fillStyle = colour(faults === 0 ? "good" : "accent");
  pen.fill();
  pen.textAlign = "left";
  pen.fillText(`${faults}`, x + 0.6 * rem, y);
}
