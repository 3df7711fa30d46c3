// The small controls that the editors share.

import type { ComponentChildren, JSX } from "preact";
import { type FieldProps, range, Select } from "../shell/controls";
import { t } from "../shell/language";

/** A whole number from 1 to `most`. */
export function Count({
  label,
  value,
  most,
  onChange,
}: FieldProps<number> & { most: number }): JSX.Element {
  return (
    <label class="row">
      {label}
      <Select choices={range(1, most)} value={value} onChoose={onChange} />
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
