// Subset sum: the amounts and the target, as they were typed. The library reads both.

import type { JSX } from "preact";
import { t } from "../shell/language";
import { described } from "../shell/library";
import { announce } from "../shell/messages";
import { type Reading, ReadingFields, readingFromParams } from "../shell/reading";
import type { EditorProps, Problem } from "./problem";
import { MOST_CHARACTERS, tooLong } from "./type-in";

const { strategies, example, mostDrawn } = described("subset");

interface Instance {
  amounts: string;
  target: string;
  reading: Reading;
}

const fits = ({ amounts, target }: Omit<Instance, "reading">): boolean =>
  Math.max(amounts.length, target.length) <= MOST_CHARACTERS;

function Editor({
  instance,
  asked,
  onChange,
}: EditorProps<Instance> & { asked: string[] }): JSX.Element {
  function typed(part: "amounts" | "target", field: { value: string }): void {
    const next = { ...instance, [part]: field.value };
    if (fits(next)) {
      onChange(next, { typing: true });
    } else {
      field.value = instance[part];
      announce(tooLong());
    }
  }
  return (
    <>
      <label class="row">
        {t("web.watch.target")}
        <input
          size={10}
          autocomplete="off"
          value={instance.target}
          onInput={(event) => typed("target", event.currentTarget)}
        />
      </label>
      <label>
        {t("web.watch.amounts")}
        <textarea
          rows={8}
          spellcheck={false}
          aria-describedby="amounts-help"
          value={instance.amounts}
          onInput={(event) => typed("amounts", event.currentTarget)}
        />
      </label>
      <ReadingFields
        reader="amounts"
        asked={asked}
        reading={instance.reading}
        onChange={(reading) => onChange({ ...instance, reading }, { typing: true })}
      />
      <p id="amounts-help" class="quiet">
        {t("web.watch.amountsHelp", { most: mostDrawn })}
      </p>
    </>
  );
}

export const subset: Problem<Instance> = {
  strategies,
  example: { amounts: example.text, target: example.settings.target, reading: {} },
  limit: 10,
  fromParams(params: URLSearchParams): Instance {
    const [amounts, target] = [params.get("amounts"), params.get("target")];
    if (amounts === null || target === null || !fits({ amounts, target }))
      throw new RangeError("amounts");
    return { amounts, target, reading: readingFromParams("amounts", params) };
  },
  toParams: ({ amounts, target, reading }) => ({ amounts, target, ...reading }),
  posed: ({ amounts, target, reading }) => ({ text: amounts, reading, settings: { target } }),
  reader: "amounts",
  Editor,
};
