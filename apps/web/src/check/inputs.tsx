// Where a program's output is pasted, and where files are chosen.

import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { grouped, t } from "../shell/language";
import { announce } from "../shell/messages";

const MOST_CHARACTERS = 300_000;

export function TextInput({
  text,
  onChange,
}: {
  text: string;
  onChange: (text: string) => void;
}): JSX.Element {
  const refuse = (): void => announce(t("web.check.tooLong", { most: grouped(MOST_CHARACTERS) }));
  return (
    <textarea
      aria-label={t("web.check.output")}
      placeholder={t("web.check.pasteHere")}
      wrap="off"
      spellcheck={false}
      autocapitalize="off"
      value={text}
      // A browser takes seconds to lay out megabytes of text, so it must not get as far as that.
      onPaste={(event) => {
        if ((event.clipboardData?.getData("text").length ?? 0) <= MOST_CHARACTERS) return;
        event.preventDefault();
        refuse();
      }}
      onInput={({ currentTarget }) => {
        if (currentTarget.value.length <= MOST_CHARACTERS) return onChange(currentTarget.value);
        currentTarget.value = text;
        refuse();
      }}
    />
  );
}

export function FileInput({
  count,
  onAdd,
  onClear,
}: {
  count: number;
  onAdd: (files: File[]) => void;
  onClear: () => void;
}): JSX.Element {
  const input = useRef<HTMLInputElement>(null);
  return (
    <div class="drop">
      <p>{count > 0 ? t("web.check.fileCount", { count }) : t("web.check.dropHere")}</p>
      <div class="row">
        <button
          type="button"
          class={count > 0 ? undefined : "primary"}
          onClick={() => input.current?.click()}
        >
          {t("web.check.choose")}
        </button>
        {count > 0 && (
          <button type="button" onClick={onClear}>
            {t("web.check.removeAll")}
          </button>
        )}
      </div>
      <input
        ref={input}
        type="file"
        multiple
        hidden
        onChange={({ currentTarget }) => {
          onAdd(Array.from(currentTarget.files ?? []));
          currentTarget.value = "";
        }}
      />
    </div>
  );
}
