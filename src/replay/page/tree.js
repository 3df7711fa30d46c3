// Draws the search tree as far as it has grown.
//
// It soon has too many leaves to show side by side. So the newest get room, and older ones are
// squeezed ever more tightly towards the left: the whole tree stays in view, and the present is
// always legible.

import { pathTo } from "./history.js";

/** @import {History, Recording, TreeNode} from "./history.js" */

/** How many of the newest leaves keep most of their room. */
const ROOMY_LEAVES = 10;

export class TreeView {
  /**
   * @param {HTMLCanvasElement} canvas
   * @param {Recording} recording
   */
  constructor(canvas, recording) {
    this.canvas = canvas;
    this.recording = recording;
  }

  /**
   * A colour of the style sheet, as the present theme has it.
   * @param {string} name
   * @returns {string}
   */
  colour(name) {
    this.canvas.style.color = `var(--${name})`;
    return getComputedStyle(this.canvas).color;
  }

  /**
   * @param {History} history
   * @param {number} now The step to show.
   * @returns {void}
   */
  show(history, now) {
    const { clientWidth: width, clientHeight: height } = this.canvas;
    this.canvas.width = width * devicePixelRatio;
    this.canvas.height = height * devicePixelRatio;
    const pen = this.canvas.getContext("2d");
    if (!pen) return;
    pen.scale(devicePixelRatio, devicePixelRatio);

    const step = history.steps[now];
    const grown = history.nodes.slice(0, step.placed + 1);
    const newest = grown[grown.length - 1].firstLeaf;
    const rem = Number.parseFloat(getComputedStyle(document.documentElement).fontSize);
    const levels = Math.max(this.recording.size - this.recording.given.length, 1);
    const radius = Math.min(height / (levels + 1) / 2.3, 0.75 * rem);
    const [left, right] = [rem, width - 4 * rem]; // Labels go on the right.

    /** @type {(age: number) => number} */
    const squeeze = (age) => Math.log1p(age / ROOMY_LEAVES);
    const span = squeeze(Math.max(newest, 1));
    const used = Math.min(right - left, newest * 3 * rem);
    /** @type {(leaf: number) => number} */
    const across = (leaf) =>
      (left + right + used) / 2 - (used * squeeze(newest - Math.min(leaf, newest))) / span;
    /** @type {(node: TreeNode) => [number, number]} */
    const place = (node) => [
      (across(node.firstLeaf) + across(node.lastLeaf)) / 2,
      radius + 1 + (node.depth * (height - 2 * radius - 2)) / levels,
    ];

    /** @type {(nodes: TreeNode[], colour: string, thickness: number) => void} */
    const branches = (nodes, colour, thickness) => {
      /** @type {number[]} The last one drawn at each depth. */
      const drawn = [];
      pen.beginPath();
      for (const node of nodes) {
        const [x, y] = place(node);
        if (!node.parent || x - drawn[node.depth] < 0.5) continue;
        drawn[node.depth] = x;
        pen.moveTo(...place(node.parent));
        pen.lineTo(x, y);
      }
      pen.strokeStyle = this.colour(colour);
      pen.lineWidth = thickness;
      pen.stroke();
    };
    pen.globalAlpha = 0.55;
    branches(grown, "quiet", 1);
    pen.globalAlpha = 1;
    const path = pathTo(step.node);
    branches(path, "accent", 0.18 * rem);

    /** @type {(nodes: TreeNode[], symbol: string, colour: string, size: number) => void} */
    const symbols = (nodes, symbol, colour, size) => {
      pen.font = `bold ${size}px system-ui, sans-serif`;
      pen.fillStyle = this.colour(colour);
      let last = -Infinity;
      for (const node of nodes) {
        const [x, y] = place(node);
        if (x - last < 1) continue;
        pen.fillText(symbol, x, y);
        last = x;
      }
    };
    pen.textAlign = "center";
    pen.textBaseline = "middle";
    const ends = grown.filter((node) => node.barren && node.left <= now);
    const roomy = ends.filter(
      (node) =>
        across(node.firstLeaf + 1) - across(node.firstLeaf) > 0.4 * rem ||
        node.firstLeaf === newest,
    );
    symbols(
      roomy.filter((node) => !node.solution),
      "×",
      "bad",
      1.1 * rem,
    );
    symbols(
      ends.filter((node) => node.solution),
      "★",
      "good",
      1.2 * rem,
    );

    for (const node of [grown[0], ...path]) {
      this.drawQueen(pen, node, place(node), radius, step.kind === "solution" ? "good" : "accent");
    }
  }

  /**
   * @param {CanvasRenderingContext2D} pen
   * @param {TreeNode} node
   * @param {[number, number]} centre
   * @param {number} radius
   * @param {string} colour
   * @returns {void}
   */
  drawQueen(pen, { square }, [x, y], radius, colour) {
    pen.beginPath();
    pen.arc(x, y, 0.6 * radius, 0, 2 * Math.PI);
    pen.fillStyle = this.colour(square ? colour : "quiet");
    pen.fill();
    if (radius < 5) return;
    const { base } = this.recording;
    const label = square ? `(${square.row + base},${square.column + base})` : "start";
    pen.font = `600 ${Math.max(1.2 * radius, 11)}px system-ui, sans-serif`;
    pen.textAlign = "left";
    pen.strokeStyle = this.colour("panel");
    pen.lineWidth = 4;
    pen.strokeText(label, x + radius, y);
    pen.fillStyle = this.colour("ink");
    pen.fillText(label, x + radius, y);
  }
}
