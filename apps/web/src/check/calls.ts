import { type Board, readBoard, type Square } from "../shell/board-data";
import { type CallOptions, call, callNamed, type Notice, Refusal } from "../shell/engine";
import { LARGEST, type Settings } from "./settings";

/** The most faults of each kind that are kept for one text. All are counted. */
export const MOST_FAULTS = 100;

/** It is null if the board is too large to draw, or the queens fit none. */
export type Position = {
  board: Board;
  given: Square[];
  base: number;
  chess: boolean;
  attacks: boolean;
} | null;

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

/** “Written as” is about the placements, so it neither applies to the board nor mends it. */
async function givenBoard(
  { board: text, size, base }: Settings,
  { signal }: CallOptions,
): Promise<Board | undefined> {
  if (!text.trim()) return undefined;
  return readBoard({ text, reading: { size, base }, largest: LARGEST }, { signal }).catch(
    (error) => {
      if (!(error instanceof Refusal)) throw error;
      const fields = ["board", ...error.fields.filter((field) => field !== "format")];
      throw new Refusal({ message: error.message, line: 0, fields });
    },
  );
}

async function requestFor(settings: Settings, options: CallOptions): Promise<object> {
  const { ask, size, base, format, place, block } = settings;
  const unlessBlank = (squares: string): string[] => (squares.trim() ? [squares] : []);
  return {
    reading: { size, base, format },
    board: await givenBoard(settings, options),
    place: unlessBlank(place),
    block: unlessBlank(block),
    partial: ask === "partial",
    distinct: ask === "distinct",
    examples: MOST_FAULTS,
    largest: LARGEST,
  };
}

export const judge = async (
  text: string,
  settings: Settings,
  options: CallOptions,
): Promise<Judged> => call("judge", { text, ...(await requestFor(settings, options)) }, options);

export const mark = async (
  submissions: Submission[],
  settings: Settings,
  options: CallOptions,
): Promise<Sheet> =>
  call("mark", { submissions, ...(await requestFor(settings, options)) }, options);

/** An SVG picture of each that isn't null. */
export const drawPositions = callNamed<{ positions: Position[] }, (string | null)[]>(
  "drawPositions",
);
