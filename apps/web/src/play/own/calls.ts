import type { Board } from "../../shell/board-data";
import { callNamed } from "../../shell/engine";

/** How a region is shown. Colours are 0xRRGGBB. */
export interface Paint {
  colour: number;
  ink: number;
  symbol: string;
  name: string;
}

export interface Rating {
  solutions: "none" | "one" | "several";
  /** With one solution, in the page's language. */
  difficulty?: string;
  /** With several: two of them, as each row's column. */
  examples?: number[][];
}

export const css = (colour: number): string => `#${colour.toString(16).padStart(6, "0")}`;

export const regionPaints = callNamed<{ board: Board }, Paint[]>("regionPaints");

export const rate = callNamed<{ board: Board }, Rating>("rateOwn");
