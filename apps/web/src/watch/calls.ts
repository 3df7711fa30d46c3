// The calls of bridge/watch.cpp.

import { type CallOptions, call } from "../shell/engine";
import type { Graph } from "./graph";
import type { Search } from "./link";
import type { Maze } from "./maze";

export interface TreeOptions {
  pictures: boolean;
  rejected: boolean;
}

/** The page that `trace --html` writes. */
export const recordReplay = (
  { problem, instance, limit }: Search,
  strategy: string,
  options: CallOptions,
): Promise<string> => call("recordReplay", { ...instance, problem, limit, strategy }, options);

/** As SVG. */
export const drawTree = (
  { problem, instance, limit }: Search,
  strategy: string,
  tree: TreeOptions,
  options: CallOptions,
): Promise<string> => call("drawTree", { ...instance, ...tree, problem, limit, strategy }, options);

export const readMaze = (text: string, options: CallOptions): Promise<Maze> =>
  call("readMaze", { text }, options);

export const readGraph = (text: string, options: CallOptions): Promise<Graph> =>
  call("readGraph", { text }, options);

export const readSudoku = (text: string, options: CallOptions): Promise<number[]> =>
  call("readSudoku", { text }, options);
