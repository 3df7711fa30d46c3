// The words beside the board: the rules at first, and then clashes, clues and the win.

import type { JSX } from "preact";
import { t } from "../shell/language";
import type { Look, Remark } from "./calls";
import { focusBoard } from "./controls";
import { isScored, type Step } from "./game";
import { timeOf } from "./heading";
import type { Session } from "./session";

const MOST_CLASHES_TOLD = 2;

function resultOf({ board, game }: Session): string[] {
  const shown = game.past.at(-1)?.tally !== undefined && isScored(board);
  if (shown) return [t("web.play.solvedForYou")];
  const perfect = game.score === game.queens.length;
  return [
    t("web.play.solved", { time: timeOf(game.seconds) }),
    isScored(board)
      ? t(perfect ? "web.play.perfect" : "web.play.scoredPoints", { score: game.score })
      : "",
    game.clues > 0 ? t("web.play.cluesUsed", { count: game.clues }) : t("web.play.noClues"),
  ].filter(Boolean);
}

function spoken({ changes }: Step): string {
  if (changes.length !== 1) return t("web.play.changed", { count: changes.length });
  const [{ square, mark }] = changes;
  return t(`web.play.now.${mark}`, { row: square[0] + 1, column: square[1] + 1 });
}

export function Commentary({
  session,
  look,
  advice,
}: {
  session: Session;
  look: Look;
  advice?: Remark;
}): JSX.Element {
  const { board, verdict, remark, lastStep } = session;
  const clashes = verdict.clashes.slice(0, MOST_CLASHES_TOLD).map(({ text }) => text);
  const words = verdict.solved ? resultOf(session) : ((advice ?? remark)?.words ?? clashes);
  const isBad = !advice && (clashes.length > 0 || remark?.refused !== undefined);
  const mood = verdict.solved ? "won" : isBad ? "bad" : advice ? "advice" : "";
  const toApply = advice?.place ?? advice?.ruledOut;
  return (
    <div class={`say panel ${mood}`}>
      <p class="unseen" role="status">
        {lastStep && !remark && spoken(lastStep)}
      </p>
      <div class="words" role="status">
        {words.map((sentence) => (
          <p key={sentence}>{sentence}</p>
        ))}
      </div>
      {words.length === 0 && (
        <>
          <p>{look.rules.join(" ")}</p>
          <p class="quiet">{t(isScored(board) ? "web.play.howScored" : "web.play.howPuzzle")}</p>
        </>
      )}
      {toApply && (
        <button
          type="button"
          onClick={() => {
            session.markAll(toApply, advice?.place ? "queen" : "cross");
            focusBoard();
          }}
        >
          {t(advice?.place ? "web.play.applyQueen" : "web.play.applyCrosses")}
        </button>
      )}
    </div>
  );
}
