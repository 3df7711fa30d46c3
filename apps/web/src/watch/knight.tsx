// A knight's tour: the board, and where the knight starts.

import type { JSX } from "preact";
import { type Square, same, squaresToParam } from "../shell/board-data";
import { Tick } from "../shell/controls";
import type { Cell } from "../shell/grid";
import { t } from "../shell/language";
import { described } from "../shell/library";
import { Sides } from "./fields";
import { PaintGrid } from "./paint-grid";
import {
  type EditorProps,
  flag,
  type Problem,
  squareFromParam,
  wholeFromParam,
  within,
} from "./problem";

const LARGEST = 32;

interface Instance {
  rows: number;
  columns: number;
  from: Square;
  closed: boolean;
}

const { strategies, example } = described<Omit<Instance, "closed">>("knight");

const cellOf = ({ from }: Instance, square: Square): Cell =>
  same(square, from)
    ? { label: t("web.watch.start"), content: "♞", class: "knight start" }
    : { label: t("web.watch.empty") };

function Editor({ instance, onChange }: EditorProps<Instance>): JSX.Element {
  return (
    <>
      <Sides
        rows={instance.rows}
        columns={instance.columns}
        most={LARGEST}
        onChange={(rows, columns) =>
          onChange({ ...instance, rows, columns, from: within(instance.from, rows, columns) })
        }
      />
      <p class="quiet">{t("web.watch.knightHelp")}</p>
      <PaintGrid
        label={t("web.watch.problems.knight")}
        rows={instance.rows}
        columns={instance.columns}
        instance={instance}
        onChange={onChange}
        paint={(stroke) => ({ ...instance, from: stroke[stroke.length - 1] })}
        cell={cellOf}
      />
      <Tick
        label={t("web.watch.closed")}
        value={instance.closed}
        onChange={(closed) => onChange({ ...instance, closed })}
      />
    </>
  );
}

export const knight: Problem<Instance> = {
  strategies,
  example: { ...example.value, closed: false },
  limit: 1,
  fromParams(params: URLSearchParams): Instance {
    const rows = wholeFromParam(params.get("rows"), 1, LARGEST);
    const columns = wholeFromParam(params.get("columns"), 1, LARGEST);
    const from = squareFromParam(params.get("from"), rows, columns);
    return { rows, columns, from, closed: params.has("closed") };
  },
  toParams: ({ rows, columns, from, closed }) => ({
    rows: `${rows}`,
    columns: `${columns}`,
    from: squaresToParam([from]),
    ...flag("closed", closed),
  }),
  posed: ({ closed, ...value }) => ({ value, settings: { closed } }),
  Editor,
};
