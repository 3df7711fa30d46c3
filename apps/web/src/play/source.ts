// Which board a link means, and the links to others.

import { type Board, boardFromParams, boardToParams } from "../shell/board-data";
import { linkTo } from "../shell/route";
import { DIFFICULTIES, type Difficulty, type Recipe } from "./calls";
import { isScored } from "./game";

export const SMALLEST_PUZZLE = 5;
export const LARGEST_PUZZLE = 16;
export const LARGEST_BOARD = 64;

/** A puzzle to make, which may be a day's, or a board that is given. */
export type Source = { recipe: Recipe; day?: string } | { board: Board };

/** From Sunday. Changing this would change the puzzles behind links that people have shared. */
const WEEK: [number, Difficulty][] = [
  [8, "medium"],
  [7, "easy"],
  [8, "easy"],
  [7, "medium"],
  [9, "medium"],
  [8, "hard"],
  [9, "hard"],
];

function ofDay(day: string): Source {
  const date = new Date(day);
  if (!/^\d{4}-\d\d-\d\d$/.test(day) || !date.toISOString().startsWith(day))
    throw new RangeError("day");
  const [size, difficulty] = WEEK[date.getUTCDay()];
  return { day, recipe: { size, difficulty, seed: day.replaceAll("-", "") } };
}

/** By the player's own calendar. */
export function today(): Source {
  const now = new Date();
  const local = new Date(Date.UTC(now.getFullYear(), now.getMonth(), now.getDate()));
  return ofDay(local.toISOString().slice(0, "YYYY-MM-DD".length));
}

export const randomPuzzle = (size: number, difficulty: Difficulty): Source => ({
  recipe: { size, difficulty, seed: `${Math.floor(Math.random() * 1e6)}` },
});

export function nextAfter(source: Source): Source {
  if ("recipe" in source) return randomPuzzle(source.recipe.size, source.recipe.difficulty);
  const { size } = source.board;
  if (isScored(source.board))
    return { board: { size: Math.min(Math.max(size + 1, 4), LARGEST_BOARD) } };
  return randomPuzzle(Math.min(Math.max(size, SMALLEST_PUZZLE), LARGEST_PUZZLE), "medium");
}

/** Throws if they mean no board. */
export function sourceFrom(params: URLSearchParams): Source {
  const day = params.get("day");
  if (day !== null) return ofDay(day);
  if (params.has("n")) return { board: boardFromParams(params, LARGEST_BOARD) };
  const size = Number(params.get("size"));
  const difficulty = DIFFICULTIES.find((each) => each === params.get("difficulty"));
  const seed = params.get("seed") ?? "";
  const sound =
    Number.isInteger(size) &&
    size >= SMALLEST_PUZZLE &&
    size <= LARGEST_PUZZLE &&
    /^\d{1,20}$/.test(seed) &&
    BigInt(seed) < 2n ** 64n;
  if (!sound || !difficulty) throw new RangeError("puzzle");
  return { recipe: { size, difficulty, seed } };
}

export function linkOf(source: Source): string {
  if ("board" in source) return linkTo("play", boardToParams(source.board));
  const { size, difficulty, seed } = source.recipe;
  return linkTo("play", source.day ? { day: source.day } : { size: `${size}`, difficulty, seed });
}
