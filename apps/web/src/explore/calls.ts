// What bridge/explore.cpp offers. A count is a string of digits.

import type { Board, Square } from "../shell/board-data";
import { type CallOptions, call } from "../shell/engine";

export interface Tally {
  total: string;
  /** Row by row, in a count by square. */
  squares?: string[];
}

export interface Forecast {
  method: "split" | "search";
  /** A guess, for the native library on one core. */
  seconds: number;
}

export interface Job extends Forecast {
  board: Board;
  bySquare: boolean;
}

export interface Image {
  motion: string;
  columns: number[];
  /** It keeps the board's queens, and avoids its blocked squares. */
  fits: boolean;
  /** An earlier image is the same. */
  repeats: boolean;
}

export interface Solution {
  columns: number[];
  images: Image[];
}

export interface Format {
  name: string;
  /** How many solutions one file may hold. */
  most: number;
}

export const forecast = async (
  board: Board,
  bySquare: boolean,
  options: CallOptions,
): Promise<Job> => ({
  board,
  bySquare,
  ...(await call<Forecast>("forecast", { board, bySquare }, options)),
});

/** By square. Null if it takes more than `seconds`. */
export const quickCount = (
  board: Board,
  seconds: number,
  options: CallOptions,
): Promise<Tally | null> => call("quickCount", { board, seconds }, options);

export const countShard = (
  job: Job,
  index: number,
  of: number,
  options: CallOptions,
): Promise<Tally> => call("countShard", { ...job, index, of }, options);

export const clashingQueens = (board: Board, options: CallOptions): Promise<Square[]> =>
  call("clashingQueens", { board }, options);

/** Counting from 1. Null if there are fewer. */
export const nthSolution = (
  board: Board,
  number: number,
  options: CallOptions,
): Promise<Solution | null> => call("nthSolution", { board, number }, options);

export const solutionFormats = (size: number, options: CallOptions): Promise<Format[]> =>
  call("solutionFormats", { size }, options);

/** One solution, or the board's first few. A file of JSON is a single value, so those are an array. */
export type Wanted = { columns: number[] } | { most: number; asArray: true };

export const writeSolutions = (
  board: Board,
  format: string,
  wanted: Wanted,
  options: CallOptions,
): Promise<string> => call("writeSolutions", { board, format, ...wanted }, options);
