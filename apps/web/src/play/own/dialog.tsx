// Entering a puzzle of one's own. What was entered is still there when it is opened again.

import "./own.css";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Board } from "../../shell/board-data";
import { t } from "../../shell/language";
import { Modal, type ModalProps } from "../../shell/modal";
import { blank, LARGEST_PAINTED, Painter, type Painting } from "./painter";
import { Paste } from "./paste";

const WAYS = ["paste", "paint"] as const;
const FIRST_SIZE = 7;

export function OwnPuzzle({
  open,
  onClose,
  onPlay,
}: ModalProps & { onPlay: (board: Board) => void }): JSX.Element {
  const [way, setWay] = useState<(typeof WAYS)[number]>("paste");
  const [text, setText] = useState("");
  const [paintings, setPaintings] = useState([blank(FIRST_SIZE)]);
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
          painting={paintings[paintings.length - 1]}
          onChange={change}
          canUndo={paintings.length > 1}
          onUndo={() => setPaintings(paintings.slice(0, -1))}
          onPlay={play}
        />
      )}
    </Modal>
  );
}
