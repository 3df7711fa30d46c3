// An instance as text, which one of the library's readers takes.

import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { type CallOptions, spell } from "../shell/engine";
import { grouped, t } from "../shell/language";
import { TaskStatus } from "../shell/task";
import { useErrand } from "./errand";

export const MOST_CHARACTERS = 50_000;

export const tooLong = (): string => t("web.watch.tooLong", { most: grouped(MOST_CHARACTERS) });

export function TypeIn<Answer>({
  label = t("web.watch.type"),
  text = "",
  example,
  read,
  onRead,
}: {
  label?: string;
  /** The instance, if it can be shown as text. It replaces what was typed whenever it changes. */
  text?: string;
  example: string;
  read: (text: string, options: CallOptions) => Promise<Answer>;
  onRead: (answer: Answer) => void;
}): JSX.Element {
  const [typed, setTyped] = useState(text);
  useLayoutEffect(() => setTyped(text), [text]);
  const reading = useErrand();
  const latest = useRef(onRead);
  latest.current = onRead;

  async function submit(options: CallOptions): Promise<string> {
    if (typed.length > MOST_CHARACTERS) throw new Error(tooLong());
    const said = [t("web.watch.wasRead")];
    latest.current(await read(typed, { ...options, onNotice: (each) => said.push(spell(each)) }));
    return said.join("\n");
  }

  return (
    <details>
      <summary>{label}</summary>
      <div class="stack">
        <textarea
          aria-label={label}
          rows={6}
          wrap="off"
          spellcheck={false}
          autocapitalize="off"
          placeholder={example}
          value={typed}
          onInput={(event) => setTyped(event.currentTarget.value)}
        />
        <button type="button" onClick={() => reading.start(submit)}>
          {t("web.watch.read")}
        </button>
        <TaskStatus task={reading} />
        <p class="said" role="status">
          {reading.answer}
        </p>
      </div>
    </details>
  );
}
