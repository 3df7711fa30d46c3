// The tree, or a local search's chart, as a file: the screen's own drawing, on a page of A4.

import { drawChart } from "./chart.js";
import { isAfterGap, TreeView } from "./tree.js";
import { describeCut, describeStep, describeTree, grouped, placedCaption, say } from "./words.js";

/** @import {Colour, Sheet} from "./canvas.js" */
/** @import {History, Scene, Search} from "./history.js" */

/** A4 on its side, in pixels. The drawing has what the margins, the heading and the key leave. */
const PAPER = { width: 1122, height: 793, margin: 36, heading: 92, key: 66 };

/** @type {Record<Colour, string>} Those of the light theme, since paper is white. */
const INKS = {
  panel: "#fff",
  ink: "#1d1d28",
  quiet: "#5c5c68",
  accent: "#0b57c2",
  bad: "#b3261e",
  good: "#156b36",
};

/**
 * @param {Node} parent
 * @param {string} tag
 * @param {Record<string, string | number>} attributes
 * @param {string} text
 * @returns {Element}
 */
function addElement(parent, tag, attributes, text = "") {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, `${value}`);
  // XML has no way to write these, and a user's names may hold anything.
  element.textContent = text.replace(/[\p{Cc}\ufffe\uffff]/gu, "\ufffd");
  return parent.appendChild(element);
}

/**
 * A sheet whose corner is at the page's left margin, and at this height.
 * @param {Element} svg
 * @param {number} top
 * @param {number} height
 * @returns {Sheet}
 */
function sheetWithin(svg, top, height) {
  const group = addElement(svg, "g", { transform: `translate(${PAPER.margin} ${top})` });
  return {
    width: PAPER.width - 2 * PAPER.margin,
    height,
    rem: 18,
    stroke(d, { colour, thickness, opacity = 1, dashes = [] }) {
      const line = { stroke: INKS[colour], "stroke-width": thickness, opacity };
      const dashing = { "stroke-dasharray": dashes.join(" ") || "none" };
      if (d) addElement(group, "path", { d, fill: "none", ...line, ...dashing });
    },
    fill(d, colour) {
      if (d) addElement(group, "path", { d, fill: INKS[colour] });
    },
    // Not every program that reads SVG knows dominant-baseline or paint-order, so neither is used.
    text(words, x, y, { colour, size, anchor = "start" }) {
      const place = { x: x.toFixed(1), y: (y + 0.35 * size).toFixed(1), "text-anchor": anchor };
      const letters = { ...place, "font-size": size.toFixed(1), fill: INKS[colour] };
      addElement(group, "text", { ...letters, stroke: INKS.panel, "stroke-width": 4 }, words);
      addElement(group, "text", letters, words);
    },
  };
}

/**
 * @param {Scene} scene
 * @param {Search} search
 * @param {History} history
 * @param {number} now The step to show.
 * @returns {string}
 */
export function treeAsSvg(scene, search, history, now) {
  const { width, height, margin, heading, key } = PAPER;
  const title = `${scene.title} · ${search.title}`;
  const svg = addElement(new DocumentFragment(), "svg", {
    width,
    height,
    viewBox: `0 0 ${width} ${height}`,
    role: "img",
    "font-family": "Helvetica, Arial, sans-serif",
    "font-weight": 600,
    "stroke-linejoin": "round",
  });
  addElement(svg, "title", {}, title);
  addElement(svg, "rect", { width, height, fill: INKS.panel });

  const { tried, placed, solutions } = history.steps[now];
  const figures = [
    describeStep(history, now),
    `${scene.tried}: ${grouped(tried)}`,
    `${placedCaption(scene, search)}: ${grouped(placed)}`,
    `${say("replay.page.solutions")}: ${grouped(solutions)}`,
  ];
  const page = sheetWithin(svg, 0, height);
  const skipped = isAfterGap(history, now);
  page.text(title, 0, margin, { colour: "ink", size: 24 });
  page.text(figures.join(" · "), 0, margin + 30, { colour: "quiet", size: 16 });
  page.text(describeTree(search, skipped), 0, height - margin - 10, { colour: "quiet", size: 16 });
  if (search.cut || search.gap)
    page.text(describeCut(search), 0, height - margin + 12, { colour: "bad", size: 16 });

  const sheet = sheetWithin(svg, heading, height - heading - key);
  if (search.local) drawChart(sheet, history, now);
  else new TreeView(sheet, history, now).draw();
  return `${new XMLSerializer().serializeToString(svg)}\n`;
}
