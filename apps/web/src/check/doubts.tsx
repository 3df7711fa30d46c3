// What the readers have to say.

import type { JSX } from "preact";
import { spell } from "../shell/engine";
import { t } from "../shell/language";
import type { Doubt } from "./calls";

export function Doubts({ doubts, error }: { doubts: Doubt[]; error?: Doubt | null }): JSX.Element {
  const line = (doubt: Doubt, kind: string): JSX.Element => (
    <p class={kind}>
      {spell(doubt)}
      {doubt.fields.map((field) => (
        <span key={field} class="quiet">
          {` (${t("web.check.settle", { field: t(`web.check.field.${field}`) })})`}
        </span>
      ))}
    </p>
  );
  return (
    <>
      {error && line(error, "error")}
      {doubts.map((doubt) => line(doubt, "doubt"))}
    </>
  );
}
