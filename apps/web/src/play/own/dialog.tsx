// Entering a puzzle of one's own. What was entered is still there when it is opened again.

import "./own.css";
import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import type { Board } from "../../shell/board-data";
import { t } from "../../shell/language";
import { Modal, type ModalProps } from "../../shell/modal";
import { keepDraft, keptDraft, WAYS } from "./draft";
import { LARGEST_PAINTED, Painter, type Painting } from "./painter";
import { Paste } from "./paste";

export function OwnPuzzle({
  open,
  onClose,
  onPlay,
}: ModalProps & { onPlay: (board: Board) => void }): JSX.Element {
  const [kept] = useState(keptDraft);
  const [way, setWay] = useState(kept.way);
  const [text, setText] = useState(kept.text);
  const [paintings, setPaintings] = useState([kept.painting]);
  const latest = paintings[paintings.length - 1];
  useLayoutEffect(() => {
    if (open) keepDraft({ way, text, painting: latest });
  }, [way, text, latest]);
  const change = (painting: Painting, goesOn = false): void =>
    setPaintings((before) => [...(goesOn ? before.slice(0, -1) : before), painting]);
  const play = (board: Board): void => {
    onClose();
    onPlay(board);
  };
  return (
    <Modal open={open} onClose={onClose} title={t("web.own.title")} class="own">
      <div class="ways row">
        {WAYS.map((each) => (
          <button key={each} type="button" aria-pressed={each === way} onClick={() => setWay(each)}>
            {t(`web.own.way.${each}`)}
          </button>
        ))}
      </div>
      {way === "paste" ? (
        <Paste
          text={text}
          onText={setText}
          largestPainted={LARGEST_PAINTED}
          onRepaint={({ regions = [], ...board }) => {
            change({ ...board, regions });
            setWay("paint");
          }}
          onPlay={play}
        />
      ) : (
        <Painter
          painting={latest}
          onChange={change}
          canUndo={paintings.length > 1}
          onUndo={() => setPaintings(paintings.slice(0, -1))}
          onPlay={play}
        />
      )}
    </Modal>
  );
}
