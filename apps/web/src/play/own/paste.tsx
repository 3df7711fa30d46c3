// Entering a puzzle as text.

import type { JSX } from "preact";
import { type Board, readBoard } from "../../shell/board-data";
import { type CallOptions, spell } from "../../shell/engine";
import { t } from "../../shell/language";
import { TaskStatus, useTask } from "../../shell/task";
import { type Paint, regionPaints } from "./calls";
import { Sketch } from "./sketch";
import { useRating, Verdict } from "./verdict";

const LARGEST = 26;
const EXAMPLE = "AABBB\nAACBB\nDCCCB\nDDCEE\nDDEEE";

async function read(
  text: string,
  options: CallOptions,
): Promise<{ board?: Board; paints?: Paint[]; notices?: string[] }> {
  if (!text.trim()) return {};
  const notices: string[] = [];
  const board = await readBoard(text, LARGEST, {
    ...options,
    onNotice: (notice) => notices.push(spell(notice)),
  });
  return { board, notices, paints: await regionPaints(board, options) };
}

export function Paste({
  text,
  onText,
  onRepaint,
  largestPainted,
  onPlay,
}: {
  text: string;
  onText: (text: string) => void;
  onRepaint: (board: Board) => void;
  largestPainted: number;
  onPlay: (board: Board) => void;
}): JSX.Element {
  const reading = useTask((options) => read(text, options), [text]);
  const { board, paints = [], notices = [] } = reading.answer ?? {};
  const rating = useRating(reading.running ? undefined : board);
  return (
    <div class="entry">
      <div class="kit stack">
        <label>
          <span class="quiet">{t("web.own.pasteHelp", { largest: LARGEST })}</span>
          <textarea
            rows={5}
            wrap="off"
            spellcheck={false}
            autocapitalize="off"
            placeholder={EXAMPLE}
            value={text}
            onInput={({ currentTarget }) => onText(currentTarget.value)}
          />
        </label>
        <TaskStatus task={reading} />
        <div role="status" class="notices">
          {notices.map((notice) => (
            <p key={notice}>{notice}</p>
          ))}
        </div>
        {!!board?.regions?.length && board.size <= largestPainted && (
          <button type="button" onClick={() => onRepaint(board)}>
            {t("web.own.repaint")}
          </button>
        )}
      </div>
      {board && <Sketch board={board} paints={paints} examples={rating.answer?.examples} />}
      <Verdict rating={rating} onPlay={() => board && onPlay(board)} />
    </div>
  );
}
