// Shows the problem's picture. Its shapes are SVG that the library drew, with users' text escaped.

import { make, part } from "./dom.js";
import { pathTo } from "./history.js";

/** @import {Scene, Search, Step} from "./history.js" */

export class PictureView {
  /** @param {Scene} scene */
  constructor(scene) {
    this.scene = scene;
    /** @type {Map<string, string>} What each layer holds. */
    this.drawn = new Map();
    part("board", Element).setAttribute("viewBox", scene.frame.join(" "));
    part("shade", Element).setAttribute("opacity", `${scene.shadeOpacity}`);
    this.draw("ground", scene.ground);
    this.draw("captions", scene.captions);
  }

  /**
   * @param {string} layer
   * @param {string} shapes
   * @returns {void}
   */
  draw(layer, shapes) {
    if (this.drawn.get(layer) !== shapes) part(layer, Element).innerHTML = shapes;
    this.drawn.set(layer, shapes);
  }

  /**
   * @param {Search} search
   * @returns {void}
   */
  showKey({ name }) {
    const { key, shadeOpacity } = this.scene;
    const entries = key.filter(
      ({ strategies }) => strategies.length === 0 || strategies.includes(name),
    );
    part("key", Element).replaceChildren(
      ...entries.map(({ sample: { shade, shapes }, meaning }) => {
        const innerHTML = `<svg viewBox="0 0 1 1"><g opacity="${shadeOpacity}">${shade}</g>${shapes}</svg>`;
        return make("span", {}, make("span", { innerHTML }), meaning);
      }),
    );
  }

  /**
   * @param {Step} step
   * @param {Search} search
   * @returns {void}
   */
  show({ card, node }, { local }) {
    const all = [this.scene.given, ...pathTo(node).map((each) => each.card.piece)];
    const pieces = this.scene.piecesAddUp ? all : all.slice(-1);
    const shaded = local || (node.solution && card.kind !== "place") ? [] : pieces;
    this.draw("shade", shaded.map(({ shade }) => shade).join(""));
    this.draw("pieces", pieces.map(({ shapes }) => shapes).join(""));
    this.draw("highlight", card.highlight);
  }
}
