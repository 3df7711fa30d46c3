import type { Board } from "../shell/board-data";
import { type CallOptions, call, callNamed, type Notice } from "../shell/engine";
import { LARGEST, type Settings } from "./settings";

/** The most faults of each kind that are kept for one text. All are counted. */
export const MOST_FAULTS = 100;

/** It is null if the board is too large to draw, or the queens fit none. */
export type Position = { board: Board; base: number; chess: boolean; attacks: boolean } | null;

export interface Rejection {
  number: number;
  line: number;
  faults: string[];
  moreFaults: number;
  /** How many more queens it needs. */
  missing: number;
  /** On how it was read. */
  notes: Notice[];
  position: Position;
}

export interface Judgement {
  placements: number;
  invalid: number;
  partial: boolean;
  /** Of the boards' sizes. */
  smallest: number;
  largest: number;
  repeated: number;
  repeatLine: number;
  originalLine: number;
  rejections: Rejection[];
  doubts: Notice[];
}

export type Judged = Judgement | { error: Notice; doubts: Notice[] };

export interface Submission {
  name: string;
  text?: string;
  /** Why it has no text. */
  error?: string;
}

export interface Finding {
  kind: "invalid" | "repeated" | "missing";
  line: number;
  text: string;
  position: Position;
}

export interface Mark {
  name: string;
  verdict: "correct" | "incorrect" | "unreadable";
  error: Notice | null;
  size: number;
  solutions: number;
  placements: number;
  valid: number;
  repeated: number;
  missing: number;
  findings: Finding[];
  doubts: Notice[];
}

export interface Sheet {
  distinct: boolean;
  marks: Mark[];
  csv: string;
  report: string;
  doubts: Notice[];
}

const requestFor = ({ ask, size, base, format }: Settings): object => ({
  reading: { size, base, format },
  partial: ask === "partial",
  distinct: ask === "distinct",
  examples: MOST_FAULTS,
  largest: LARGEST,
});

export const judge = (text: string, settings: Settings, options: CallOptions): Promise<Judged> =>
  call("judge", { text, ...requestFor(settings) }, options);

export const mark = (
  submissions: Submission[],
  settings: Settings,
  options: CallOptions,
): Promise<Sheet> => call("mark", { submissions, ...requestFor(settings) }, options);

/** An SVG picture of each that isn't null. */
export const drawPositions = callNamed<{ positions: Position[] }, (string | null)[]>(
  "drawPositions",
);
