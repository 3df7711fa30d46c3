// What Play asks of the engine. See bridge/play.cpp.

import type { Board, Square } from "../shell/board-data";
import { type CallOptions, call } from "../shell/engine";
import type { Game, Mark } from "./game";
import { type Paint, regionPaints } from "./own/calls";

export interface Recipe {
  size: number;
  difficulty: string;
  /** In digits, since it may be too large for a number. */
  seed: string;
}

export interface Line {
  kind: "row" | "column" | "region";
  index: number;
}

/** What the page needs to draw a board and to state its rules. */
export interface Appearance {
  regions: Paint[];
  rules: string[];
  blocked: Square[];
}

export interface Verdict {
  scored: boolean;
  /** Whether the clock should run. */
  underWay: boolean;
  solved: boolean;
  flawless: boolean;
  /** Whether the last move showed the solution. */
  filledIn: boolean;
  clashes: { kind: string; queens: Square[]; text: string }[];
  /** By the queens that clash with no earlier one. It is empty in the scored game. */
  attacked: Square[];
}

/** Words, and what the board should show of them. */
export interface Remark {
  words: string[];
  /** Where to look. */
  lines?: Line[];
  /** The squares that those lines still have. */
  left?: Square[];
  ruledOut?: Square[];
  place?: Square[];
  /** Attackers, queens to take off, or wrong crosses. */
  alarms?: Square[];
  /** Where a queen was not allowed. */
  refused?: Square[];
}

export type Action =
  | { name: "put"; square: Square; mark: Mark }
  | { name: "cross"; squares: Square[]; crossed: boolean }
  | { name: "fillIn"; solution: number[] }
  | { name: "undo" | "redo" | "restart" | "clue" };

export interface Effect {
  changes: { square: Square; mark: Mark }[];
  /** Whether the player has solved the board with it. */
  wins: boolean;
  remark?: Remark;
}

export interface Standing {
  game: Game;
  verdict: Verdict;
  /** There is none if the action changed no square. */
  effect: Effect | null;
}

export const makePuzzle = (recipe: Recipe, options?: CallOptions): Promise<{ board: Board }> =>
  call("makePuzzle", recipe, options);

export const describeBoard = async (board: Board, options: CallOptions): Promise<Appearance> => ({
  ...(await call<Omit<Appearance, "regions">>("describeBoard", { board }, options)),
  regions: board.regions?.length ? await regionPaints(board, options) : [],
});

/** The name of a difficulty, or of a number of solutions. */
export const rateGame = (board: Board, options: CallOptions): Promise<string | null> =>
  call("rateGame", { board }, options);

/** Without a game, it starts one. It refuses a game that is damaged. */
export const play = (board: Board, game?: Game, action?: Action): Promise<Standing> =>
  call("play", { board, game, action });

export const finishGame = (
  board: Board,
  game: Game,
  options: CallOptions,
): Promise<number[] | null> => call("finishGame", { board, game }, options);

/** Each rung tells more than the one before. */
export const findClue = (board: Board, game: Game, options: CallOptions): Promise<Remark[]> =>
  call("findClue", { board, game }, options);

/** A remark for each step, and then one for the result. */
export const explain = (board: Board, options: CallOptions): Promise<Remark[]> =>
  call("explain", { board }, options);
