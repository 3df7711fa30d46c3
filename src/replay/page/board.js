// Draws the board. A square is one unit.

import { pathTo, unpack } from "./history.js";

/** @import {Recording, Square, Step} from "./history.js" */

/**
 * @param {string} tag
 * @param {Record<string, string | number>} attributes
 * @param {string} [text]
 * @returns {SVGElement}
 */
function shape(tag, attributes, text = "") {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, `${value}`);
  element.textContent = text;
  return element;
}

/** @type {(square: Square, style: string, inset?: number) => SVGElement} */
const box = ({ row, column }, style, inset = 0) => {
  const side = 1 - 2 * inset;
  return shape("rect", {
    x: column + inset,
    y: row + inset,
    width: side,
    height: side,
    class: style,
  });
};

/** @type {(square: Square, style: string) => SVGElement} */
const piece = ({ row, column }, style) =>
  shape("use", { href: "#queen", x: column, y: row, class: style });

export class BoardView {
  /**
   * @param {Element} picture
   * @param {Recording} recording
   */
  constructor(picture, recording) {
    const { size, base } = recording;
    this.recording = recording;
    this.pieces = picture.querySelector("#pieces");
    /** @type {Square[]} */
    this.squares = Array.from({ length: size * size }, (_, i) => ({
      row: Math.floor(i / size),
      column: i % size,
    }));

    const scale = Math.min(Math.max(size / 8, 0.6), 2);
    const margin = 0.5 * scale;
    picture.setAttribute(
      "viewBox",
      `${-margin} ${-margin} ${size + margin + 0.1} ${size + margin + 0.1}`,
    );
    const style = `font-size: ${0.3 * scale}px`;
    const labels = Array.from({ length: size }, (_, i) => [
      shape("text", { x: i + 0.5, y: -margin / 2, class: "label", style }, `${i + base}`),
      shape("text", { x: -margin / 2, y: i + 0.5, class: "label", style }, `${i + base}`),
    ]);
    const ground = this.squares.map((square) =>
      box(square, (size + square.row + square.column) % 2 ? "dark-square" : "light-square"),
    );
    const blocked = recording.blocked.map((packed) => box(unpack(packed), "blocked"));
    picture
      .querySelector("#squares")
      ?.append(...ground, ...this.drawRegions(), ...blocked, ...labels.flat());
  }

  /**
   * @param {Square} square
   * @returns {number | undefined}
   */
  regionOf({ row, column }) {
    return this.recording.regions[row * this.recording.size + column];
  }

  /** @returns {SVGElement[]} */
  drawRegions() {
    const { regions, legend } = this.recording;
    let d = "M0 0";
    const tiles = regions.map((region, i) => {
      const { row, column } = this.squares[i];
      if (this.regionOf({ row: row - 1, column }) !== region) d += `M${column} ${row}h1`;
      if (column > 0 && regions[i - 1] !== region) d += `M${column} ${row}v1`;
      const tile = box({ row, column }, "tile");
      tile.style.fill = legend[region].colour;
      return tile;
    });
    const names = legend.flatMap(({ name }, region) => {
      const first = this.squares[regions.indexOf(region)];
      const place = { x: first?.column + 0.08, y: first?.row + 0.27, class: "region-name" };
      return first ? [shape("text", place, String.fromCodePoint(...name))] : [];
    });
    return [...tiles, shape("path", { d, class: "borders" }), ...names];
  }

  /**
   * @param {Square} queen
   * @param {Square} square
   * @returns {boolean}
   */
  attacks(queen, square) {
    const down = Math.abs(queen.row - square.row);
    const across = Math.abs(queen.column - square.column);
    if (down === 0 || across === 0) return true;
    if (this.recording.regions.length === 0) return down === across;
    return this.regionOf(queen) === this.regionOf(square) || (down === 1 && across === 1);
  }

  /**
   * @param {Step} step
   * @returns {void}
   */
  show(step) {
    const given = this.recording.given.map(unpack);
    const placed = pathTo(step.node).flatMap((node) => node.square ?? []);
    const queens = [...given, ...placed];
    /** @type {(square: Square) => boolean} */
    const isEmpty = (square) =>
      !queens.some((queen) => queen.row === square.row && queen.column === square.column);
    const attacked = this.squares.filter(
      (square) => isEmpty(square) && queens.some((queen) => this.attacks(queen, square)),
    );
    const { size } = this.recording;
    this.pieces?.replaceChildren(
      ...(step.kind === "solution"
        ? [shape("rect", { width: size, height: size, class: "solved" })]
        : attacked.map((square) => box(square, "attacked"))),
      ...given.map((queen) => box(queen, "given", 0.06)),
      ...queens.map((queen) => piece(queen, "queen")),
      ...(step.square ? this.highlights(step, step.square) : []),
    );
  }

  /**
   * @param {Step} step
   * @param {Square} square
   * @returns {SVGElement[]}
   */
  highlights(step, square) {
    if (step.kind === "place") return [box(square, "focus", 0.04)];
    if (step.kind === "take-back") return [box(square, "focus dashed", 0.04)];
    if (step.kind === "try") return [piece(square, "ghost"), box(square, "focus dashed", 0.04)];

    const { row, column } = square;
    const marks = [
      box(square, "attack", 0.04),
      shape("path", { d: `M${column + 0.25} ${row + 0.25}l.5 .5m0 -.5l-.5 .5`, class: "attack" }),
    ];
    if (step.attack && step.attack.how !== "blocked") {
      const { by } = step.attack;
      const [cx, cy] = [by.column + 0.5, by.row + 0.5];
      // The line runs from the ring to the square's edge.
      const length = Math.hypot(column - by.column, row - by.row);
      const [dx, dy] = [(column - by.column) / length / 2, (row - by.row) / length / 2];
      const d = `M${cx + dx} ${cy + dy}L${column + 0.5 - dx} ${row + 0.5 - dy}`;
      marks.push(shape("circle", { cx, cy, r: 0.48, class: "attack" }));
      marks.push(shape("path", { d, class: "attack dashed" }));
    }
    if (step.starved) {
      const { kind, index } = step.starved;
      const line = this.squares.filter(
        (each) => ({ ...each, region: this.regionOf(each) })[kind] === index,
      );
      marks.push(...line.map((each) => box(each, "attack dashed", 0.12)));
    }
    return marks;
  }
}
