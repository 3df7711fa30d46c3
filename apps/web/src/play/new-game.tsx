// Choosing what to play next.

import type { JSX, TargetedSubmitEvent } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { t } from "../shell/language";
import { go } from "../shell/route";
import { recall, remember } from "../shell/storage";
import { Booklet } from "./booklet/dialog";
import { DIFFICULTIES } from "./calls";
import { OwnPuzzle } from "./own/dialog";
import {
  LARGEST_BOARD,
  LARGEST_PUZZLE,
  linkOf,
  randomPuzzle,
  SMALLEST_PUZZLE,
  type Source,
  today,
} from "./source";

const SIZES = Array.from(
  { length: LARGEST_PUZZLE - SMALLEST_PUZZLE + 1 },
  (_, i) => SMALLEST_PUZZLE + i,
);

/** One of `choices`, which the next visit starts with. */
function useChoice<Choice>(
  key: string,
  choices: readonly Choice[],
  usual: Choice,
): [Choice, (text: string) => void] {
  const [text, setText] = useState(() => recall(key));
  const choose = (chosen: string): void => {
    remember(key, chosen);
    setText(chosen);
  };
  return [choices.find((choice) => `${choice}` === text) ?? usual, choose];
}

export function NewGame({ open, onClose }: { open: boolean; onClose: () => void }): JSX.Element {
  const dialog = useRef<HTMLDialogElement>(null);
  const [other, setOther] = useState<"own" | "booklet">();
  const [size, setSize] = useChoice("size", SIZES, 8);
  const [difficulty, setDifficulty] = useChoice("difficulty", DIFFICULTIES, "medium");
  useLayoutEffect(() => (open ? dialog.current?.showModal() : dialog.current?.close()), [open]);

  function play(source: Source): void {
    dialog.current?.close();
    setOther(undefined);
    go(linkOf(source));
  }
  function turnTo(name: typeof other): void {
    dialog.current?.close();
    setOther(name);
  }
  function playScored(event: TargetedSubmitEvent<HTMLFormElement>): void {
    event.preventDefault();
    play({ board: { size: Number(new FormData(event.currentTarget).get("n")) } });
  }

  return (
    <>
      <dialog ref={dialog} class="new-game" aria-labelledby="new-game" onClose={onClose}>
        <div class="stack">
          <div class="row">
            <h2 id="new-game">{t("web.play.new")}</h2>
            <button type="button" onClick={onClose}>
              {t("web.play.close")}
            </button>
          </div>
          <button type="button" onClick={() => play(today())}>
            {t("web.play.today")}
          </button>
          <h3>{t("web.play.puzzle")}</h3>
          <div class="choices">
            <select
              aria-label={t("web.play.size")}
              value={size}
              onChange={({ currentTarget }) => setSize(currentTarget.value)}
            >
              {SIZES.map((each) => (
                <option key={each} value={each}>
                  {each} × {each}
                </option>
              ))}
            </select>
            <select
              aria-label={t("web.play.difficulty")}
              value={difficulty}
              onChange={({ currentTarget }) => setDifficulty(currentTarget.value)}
            >
              {DIFFICULTIES.map((each) => (
                <option key={each} value={each}>
                  {t(`web.play.rating.${each}`)}
                </option>
              ))}
            </select>
            <button
              type="button"
              class="primary"
              autofocus
              onClick={() => play(randomPuzzle(size, difficulty))}
            >
              {t("web.play.start")}
            </button>
          </div>
          <h3>{t("web.play.scored")}</h3>
          <form class="choices" onSubmit={playScored}>
            <label for="scored-size">{t("web.play.sizeUpTo", { largest: LARGEST_BOARD })}</label>
            <input
              id="scored-size"
              name="n"
              type="number"
              required
              min={1}
              max={LARGEST_BOARD}
              defaultValue="8"
            />
            <button type="submit">{t("web.play.start")}</button>
          </form>
          <hr />
          <button type="button" onClick={() => turnTo("own")}>
            {t("web.play.enterOwn")}
          </button>
          <button type="button" onClick={() => turnTo("booklet")}>
            {t("web.play.printBooklet")}
          </button>
        </div>
      </dialog>
      <OwnPuzzle
        open={other === "own"}
        onClose={() => setOther(undefined)}
        onPlay={(board) => play({ board })}
      />
      <Booklet open={other === "booklet"} onClose={() => setOther(undefined)} />
    </>
  );
}
