// Draws the search tree as far as it has grown.
//
// It soon has too many leaves to show side by side. So the newest get room, and older ones are
// squeezed ever more tightly towards the left: the whole tree stays in view, and the present is
// always legible.
//
// A dead end is a square, not a cross: on the board, and in a tree of every move, a cross is a move
// that was rejected.

import { disc, point } from "./canvas.js";
import { pathTo } from "./history.js";
import { say } from "./words.js";

/** @import {Colour, Sheet, Stroke} from "./canvas.js" */
/** @import {History, TreeNode} from "./history.js" */

/** How many of the newest leaves keep most of their room. */
const ROOMY_LEAVES = 10;
const ROOMY_LEVELS = 8;

/** @type {(x: number, y: number, radius: number) => string} */
const square = (x, y, radius) => {
  const side = (2 * radius).toFixed(1);
  return `M${point(x - radius, y - radius)}h${side}v${side}h-${side}z`;
};

/** @type {(x: number, y: number, radius: number) => string} */
const star = (x, y, radius) => {
  const corners = Array.from({ length: 10 }, (_, corner) => {
    const [reach, angle] = [corner % 2 ? 0.42 * radius : radius, (corner * Math.PI) / 5];
    return point(x + reach * Math.sin(angle), y - reach * Math.cos(angle));
  });
  return `M${corners.join("L")}z`;
};

/** @type {(label: string, size: number) => number} Roughly. */
const widthOfLabel = (label, size) => 0.6 * size * label.length;

/** @type {(history: History, now: number) => boolean} From then on, skipped moves are dashed. */
export const isAfterGap = ({ steps }, now) =>
  steps[now].number > now || steps[now].card.kind === "skip";

export class TreeView {
  /**
   * @param {Sheet} sheet
   * @param {History} history
   * @param {number} now The step to show.
   */
  constructor(sheet, history, now) {
    this.sheet = sheet;
    this.now = now;
    this.step = history.steps[now];
    this.grown = history.nodes.slice(0, this.step.grown);
    this.afterGap = isAfterGap(history, now);
    this.newest = this.grown[this.grown.length - 1].firstLeaf;
    this.margin = 0.6 * sheet.rem;
    // A deep tree's levels close up as it grows.
    const reached = this.grown.reduce((most, { depth }) => Math.max(most, depth), ROOMY_LEVELS);
    this.levelHeight = (sheet.height - 2 * this.margin) / Math.min(history.levels, reached);
  }

  /**
   * @param {number} leaf
   * @returns {number}
   */
  across(leaf) {
    const { width, rem } = this.sheet;
    const [left, right] = [this.margin, width - Math.min(5 * rem, 0.42 * width)]; // Labels go right.
    /** @type {(age: number) => number} */
    const squeeze = (age) => Math.log1p(age / ROOMY_LEAVES);
    const used = Math.min(right - left, this.newest * 6 * rem);
    const share = squeeze(Math.max(this.newest - leaf, 0)) / squeeze(Math.max(this.newest, 1));
    return (left + right + used) / 2 - used * share;
  }

  /**
   * @param {TreeNode} node
   * @returns {[number, number]}
   */
  place({ firstLeaf, lastLeaf, depth }) {
    const x = (this.across(firstLeaf) + this.across(lastLeaf)) / 2;
    return [x, this.margin + depth * this.levelHeight];
  }

  /** @returns {void} */
  draw() {
    const { rem } = this.sheet;
    this.drawBranches(this.grown, { colour: "quiet", thickness: 1, opacity: 0.55 });
    const path = pathTo(this.step.node);
    const skipped = path.filter((node) => node.skipped && this.afterGap);
    /** @type {Stroke} */
    const bold = { colour: "accent", thickness: 0.18 * rem };
    this.drawBranches(path.slice(0, path.length - skipped.length), bold);
    this.drawBranches(skipped, { ...bold, dashes: [0.25 * rem, 0.2 * rem] });
    this.labelEarlierMoves();

    const ends = this.grown.filter((node) => node.barren && !node.skipped && node.left <= this.now);
    /** @type {(node: TreeNode) => boolean} */
    const hasRoom = ({ firstLeaf }) =>
      firstLeaf === this.newest || this.across(firstLeaf + 1) - this.across(firstLeaf) > 0.4 * rem;
    const dead = ends.filter((node) => !node.solution && hasRoom(node));
    const crowded = ends.filter((node) => !node.solution && !hasRoom(node));
    this.drawSymbols(crowded, square, 0.09 * rem, "bad");
    this.drawSymbols(dead, square, 0.22 * rem, "bad");
    for (const node of [this.grown[0], ...path]) this.drawMove(node);
    const solved = this.grown.filter(
      (node) => node.solution && (node.left <= this.now || this.step.card.kind !== "place"),
    );
    this.drawSymbols(solved, star, 0.6 * rem, "good");
  }

  /**
   * @param {TreeNode[]} nodes
   * @param {Stroke} stroke
   * @returns {void}
   */
  drawBranches(nodes, stroke) {
    /** @type {number[]} The last one drawn at each depth. */
    const drawn = [];
    let path = "";
    for (const node of nodes) {
      const [x, y] = this.place(node);
      if (!node.parent || x - drawn[node.depth] < 0.5) continue;
      drawn[node.depth] = x;
      path += `M${point(...this.place(node.parent))}L${point(x, y)}`;
    }
    this.sheet.stroke(path, stroke);
  }

  /**
   * @param {TreeNode[]} nodes
   * @param {(x: number, y: number, radius: number) => string} symbol
   * @param {number} radius
   * @param {Colour} colour
   * @returns {void}
   */
  drawSymbols(nodes, symbol, radius, colour) {
    let last = -Infinity;
    let path = "";
    for (const node of nodes) {
      const [x, y] = this.place(node);
      if (x - last < 1) continue;
      path += symbol(x, y, radius);
      last = x;
    }
    this.sheet.fill(path, colour);
  }

  /**
   * A move that was taken back keeps its label while that fits before the next node of its level.
   * @returns {void}
   */
  labelEarlierMoves() {
    const { width, rem } = this.sheet;
    const size = Math.max(0.7 * rem, 10);
    if (this.levelHeight < 2.5 * size) return;
    /** @type {number[]} The place of the next node at each depth. */
    const next = [];
    for (const node of [...this.grown].reverse()) {
      const [x, y] = this.place(node);
      const room = (next[node.depth] ?? width) - x - rem;
      next[node.depth] = x;
      if (node.left <= this.now && widthOfLabel(node.card.label, size) <= room)
        this.sheet.text(node.card.label, x + 0.6 * rem, y, { colour: "quiet", size });
    }
  }

  /**
   * Where there is no room for labels, only the latest move has one.
   * @param {TreeNode} node
   * @returns {void}
   */
  drawMove(node) {
    const { width, rem } = this.sheet;
    const latest = node === this.step.node;
    if (!latest && this.levelHeight < 4) return;
    const [x, y] = this.place(node);
    const radius = Math.min(latest ? rem : this.levelHeight / 3.5, 0.35 * rem);
    this.sheet.fill(disc(x, y, radius), this.step.node.solution ? "good" : "accent");
    if (!latest && this.levelHeight < 12) return;
    const label = node.parent ? node.card.label : say("replay.page.root");
    const size = Math.max(Math.min(0.75 * this.levelHeight, 0.9 * rem, width / 12), 11);
    const gap = 0.7 * rem;
    if (x + gap + widthOfLabel(label, size) <= width || x < width / 2)
      this.sheet.text(label, x + gap, y, { colour: "ink", size });
    else if (latest) this.sheet.text(label, x - gap, y, { colour: "ink", size, anchor: "end" });
  }
}
