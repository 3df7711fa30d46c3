// The puzzle being entered, as the browser keeps it between visits.

import { boardFromParams, boardToParams } from "../../shell/board-data";
import { recall, remember } from "../../shell/storage";
import { blank, LARGEST_PAINTED, type Painting } from "./painter";
import { UNPAINTED } from "./sketch";

export const WAYS = ["paste", "paint"] as const;

const KEY = "draft";
const FIRST_SIZE = 7;
/** A longer text is no puzzle, and could crowd out the saved games. */
const LONGEST_TEXT = 50_000;

export interface Draft {
  way: (typeof WAYS)[number];
  text: string;
  painting: Painting;
}

export function keepDraft({ way, text, painting: { regions, ...board } }: Draft): void {
  const kept = text.length > LONGEST_TEXT ? "" : text;
  remember(KEY, JSON.stringify({ way, text: kept, board: boardToParams(board), regions }));
}

/** Throws unless it is a draft. */
function parse(json: string): Draft {
  const { way, text, board: params, regions } = JSON.parse(json);
  const board = boardFromParams(new URLSearchParams(params), LARGEST_PAINTED);
  const sound =
    WAYS.includes(way) &&
    typeof text === "string" &&
    Array.isArray(regions) &&
    regions.length === board.size ** 2 &&
    regions.every((each) => Number.isInteger(each) && each >= UNPAINTED && each < board.size);
  if (!sound) throw new RangeError("draft");
  return { way, text, painting: { ...board, regions } };
}

/** An empty one, if none was kept or it can't be read. */
export function keptDraft(): Draft {
  try {
    return parse(recall(KEY) ?? "");
  } catch {
    return { way: "paste", text: "", painting: blank(FIRST_SIZE) };
  }
}
