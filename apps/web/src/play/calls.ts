// What Play asks of the engine. See bridge/play.cpp.

import type { Board, Square } from "../shell/board-data";
import { type CallOptions, call } from "../shell/engine";
import type { Game } from "./game";

export const DIFFICULTIES = ["easy", "medium", "hard"] as const;
export type Difficulty = (typeof DIFFICULTIES)[number];
export type Rating = Difficulty | "expert" | "none" | "several";

export interface Recipe {
  size: number;
  difficulty: Difficulty;
  /** In digits, since it may be too large for a number. */
  seed: string;
}

export interface Line {
  kind: "row" | "column" | "region";
  index: number;
}

export interface Look {
  regions: { name: string; symbol: string; colour: number; ink: number }[];
  rules: string[];
  blocked: Square[];
}

export interface Verdict {
  solved: boolean;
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

const stateOf = ({ queens, crosses, score }: Game): object => ({ queens, crosses, score });

export const makePuzzle = (recipe: Recipe, options?: CallOptions): Promise<{ board: Board }> =>
  call("makePuzzle", recipe, options);

export const describeBoard = (board: Board, options?: CallOptions): Promise<Look> =>
  call("describeBoard", { board }, options);

export const rateGame = (board: Board, options: CallOptions): Promise<Rating | null> =>
  call("rateGame", { board }, options);

export const judgeQueens = (board: Board, queens: Square[]): Promise<Verdict> =>
  call("judgeQueens", { board, queens });

export const moveQueens = (
  board: Board,
  game: Game,
  remove: Square[],
  place: Square[],
): Promise<{ score: number; words: string[]; attackers: Square[] }> =>
  call("moveQueens", { board, ...stateOf(game), remove, place });

export const finishGame = (
  board: Board,
  game: Game,
  options: CallOptions,
): Promise<Square[] | null> => call("finishGame", { board, ...stateOf(game) }, options);

/** Each rung tells more than the one before. */
export const findClue = (board: Board, game: Game, options: CallOptions): Promise<Remark[]> =>
  call("findClue", { board, ...stateOf(game) }, options);

/** As docs/explain.md has it. */
interface WrittenStep {
  text: string;
  place: Square[];
  rule_out: Square[];
  left: Square[];
  lines: { kind: Line["kind"]; number: number }[];
}

/** A remark for each step, and then one for the result. */
export async function explain(board: Board, options: CallOptions): Promise<Remark[]> {
  const { steps, ending } = await call<{ steps: WrittenStep[]; ending: string }>(
    "explain",
    { board },
    options,
  );
  const fromZero = (squares: Square[]): Square[] =>
    squares.map(([row, column]) => [row - 1, column - 1]);
  const remarks = steps.map((step) => ({
    words: [step.text],
    lines: step.lines.map(({ kind, number }) => ({ kind, index: number - 1 })),
    left: fromZero(step.left),
    ruledOut: fromZero(step.rule_out),
    place: fromZero(step.place),
  }));
  return [...remarks, { words: [ending] }];
}
