// Choosing what to play next.

import type { JSX, TargetedSubmitEvent } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Select, sizeLabel } from "../shell/controls";
import { t } from "../shell/language";
import { go } from "../shell/route";
import { recall, remember } from "../shell/storage";
import { Booklet } from "./booklet/dialog";
import { OwnPuzzle } from "./own/dialog";
import { linkOf, PUZZLE_SIZES, randomPuzzle, ratingLabel, type Source, today } from "./source";

/** One of `choices`, which the next visit starts with. */
function useChoice<Choice>(
  key: string,
  choices: Choice[],
  usual: Choice,
): { choices: Choice[]; value: Choice; onChoose: (choice: Choice) => void } {
  const [text, setText] = useState(() => recall(key));
  const onChoose = (chosen: Choice): void => {
    remember(key, `${chosen}`);
    setText(`${chosen}`);
  };
  return { choices, value: choices.find((choice) => `${choice}` === text) ?? usual, onChoose };
}

export function NewGame({ open, onClose }: { open: boolean; onClose: () => void }): JSX.Element {
  const dialog = useRef<HTMLDialogElement>(null);
  const [other, setOther] = useState<"own" | "booklet">();
  const size = useChoice("size", PUZZLE_SIZES, 8);
  const difficulty = useChoice("difficulty", GAME.difficulties, GAME.usualDifficulty);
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
              {t("web.shell.close")}
            </button>
          </div>
          <button type="button" onClick={() => play(today())}>
            {t("web.play.today")}
          </button>
          <h3>{t("web.play.puzzle")}</h3>
          <div class="choices">
            <Select aria-label={t("web.play.size")} label={sizeLabel} {...size} />
            <Select aria-label={t("web.play.difficulty")} label={ratingLabel} {...difficulty} />
            <button
              type="button"
              class="primary"
              autofocus
              onClick={() => play(randomPuzzle(size.value, difficulty.value))}
            >
              {t("web.play.start")}
            </button>
          </div>
          <h3>{t("web.play.scored")}</h3>
          <form class="choices" onSubmit={playScored}>
            <label for="scored-size">
              {t("web.play.sizeUpTo", { largest: GAME.largestBoard })}
            </label>
            <input
              id="scored-size"
              name="n"
              type="number"
              required
              min={1}
              max={GAME.largestBoard}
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
