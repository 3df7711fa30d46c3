// A clean sheet to draw the search on, in the page's present size and colours.

/**
 * @typedef {object} Sheet
 * @property {CanvasRenderingContext2D} pen
 * @property {number} width
 * @property {number} height
 * @property {number} rem
 * @property {(name: string) => string} colour One of the style sheet's.
 */

/**
 * @param {HTMLCanvasElement} canvas
 * @returns {Sheet | null}
 */
export function cleanSheet(canvas) {
  const { clientWidth: width, clientHeight: height } = canvas;
  canvas.width = width * devicePixelRatio;
  canvas.height = height * devicePixelRatio;
  const pen = canvas.getContext("2d");
  if (!pen || height < 10) return null;
  pen.scale(devicePixelRatio, devicePixelRatio);
  pen.textBaseline = "middle";
  const rem = Number.parseFloat(getComputedStyle(document.documentElement).fontSize);
  /** @type {(name: string) => string} */
  const colour = (name) => {
    canvas.style.color = `var(--${name})`;
    return getComputedStyle(canvas).color;
  };
  return { pen, width, height, rem, colour };
}
