// The small controls that the editors share.

import type { ComponentChildren, JSX } from "preact";
import { t } from "../shell/language";

/** A whole number from 1 to `most`. */
export function Count({
  label,
  value,
  most,
  onChange,
}: {
  label: string;
  value: number;
  most: number;
  onChange: (value: number) => void;
}): JSX.Element {
  return (
    <label class="row">
      {label}
      <select value={value} onChange={(event) => onChange(Number(event.currentTarget.value))}>
        {Array.from({ length: most }, (_, i) => (
          <option key={i} value={i + 1}>
            {i + 1}
          </option>
        ))}
      </select>
    </label>
  );
}

export function Sides({
  rows,
  columns,
  most,
  onChange,
}: {
  rows: number;
  columns: number;
  most: number;
  onChange: (rows: number, columns: number) => void;
}): JSX.Element {
  return (
    <div class="row spread">
      <Count
        label={t("web.watch.rows")}
        value={rows}
        most={most}
        onChange={(value) => onChange(value, columns)}
      />
      <Count
        label={t("web.watch.columns")}
        value={columns}
        most={most}
        onChange={(value) => onChange(rows, value)}
      />
    </div>
  );
}

export function Tick({
  label,
  value,
  onChange,
}: {
  label: string;
  value: boolean;
  onChange: (value: boolean) => void;
}): JSX.Element {
  return (
    <label class="tick">
      <input
        type="checkbox"
        checked={value}
        onChange={(event) => onChange(event.currentTarget.checked)}
      />
      {label}
    </label>
  );
}

/** What a tap puts on a square. */
export function Tools<Tool>({
  tools,
  chosen,
  onChoose,
}: {
  tools: [Tool, ComponentChildren][];
  chosen: Tool;
  onChoose: (tool: Tool) => void;
}): JSX.Element {
  return (
    <fieldset class="tools" aria-label={t("web.watch.tool")}>
      {tools.map(([tool, face]) => (
        <button
          key={tool}
          type="button"
          aria-pressed={tool === chosen}
          onClick={() => onChoose(tool)}
        >
          {face}
        </button>
      ))}
    </fieldset>
  );
}
