// A problem that has no editor of its own: a form made from its settings, and a box for its text.

import type { JSX } from "preact";
import { SettingField, Tick, type ValueProps } from "../shell/controls";
import { t } from "../shell/language";
import type { Description, SettingInfo } from "../shell/library";
import type { EditorProps, Problem } from "./problem";
import { MOST_CHARACTERS, typedInto } from "./type-in";

/** The text, and each setting that is filled in, as it was typed. The library checks them. */
type Instance = Record<string, string>;

/** A problem that the catalogues don't know yet has the library's help, which is in English. */
const wordsFor = (problem: string, key: string, defaultValue: string): string =>
  t(`web.watch.form.${problem}.${key}`, { defaultValue });

function Field({
  problem,
  setting,
  value,
  onChange,
}: ValueProps<string> & { problem: string; setting: SettingInfo }): JSX.Element {
  const { name, kind, help, choices, usual } = setting;
  const label = wordsFor(problem, `settings.${name}`, help);
  if (kind === "flag")
    return <Tick label={label} value={value !== ""} onChange={(on) => onChange(on ? "1" : "")} />;
  const unset = wordsFor(problem, `unset.${name}`, usual || t("web.reading.automatic"));
  return (
    <SettingField
      name={name}
      label={label}
      choices={choices}
      words={(choice) => (choice ? wordsFor(problem, `choices.${choice}`, choice) : unset)}
      inputMode={kind === "whole" ? "numeric" : "text"}
      value={value}
      onChange={onChange}
    />
  );
}

export function withForm(description: Description): Problem<Instance> {
  const { name: problem, title, textHelp, settings, strategies, example } = description;
  const names = settings.map(({ name }) => name);

  function Editor({ instance, onChange }: EditorProps<Instance>): JSX.Element {
    const fillIn = (name: string, value: string): void =>
      onChange({ [name]: value }, { typing: true });
    return (
      <>
        <label>
          {t("web.watch.type")}
          <textarea
            rows={8}
            wrap="off"
            spellcheck={false}
            value={instance.text}
            onInput={typedInto(instance.text, (text) => fillIn("text", text))}
          />
        </label>
        <div class="stack settings">
          <p class="quiet">{wordsFor(problem, "text", textHelp)}</p>
          {settings.map((setting) => (
            <Field
              key={setting.name}
              problem={problem}
              setting={setting}
              value={instance[setting.name] ?? ""}
              onChange={(value) => fillIn(setting.name, value)}
            />
          ))}
        </div>
      </>
    );
  }

  return {
    title,
    strategies,
    example: { text: example.text, ...example.settings },
    limit: 10,
    fromParams(params: URLSearchParams): Instance {
      const text = params.get("text");
      if (text === null || text.length > MOST_CHARACTERS) throw new RangeError("text");
      return { text, ...Object.fromEntries([...params].filter(([name]) => names.includes(name))) };
    },
    toParams: (instance) =>
      Object.fromEntries(Object.entries(instance).filter(([name, is]) => is || name === "text")),
    posed: (instance) => ({
      text: instance.text,
      settings: Object.fromEntries(
        settings
          .filter(({ name }) => instance[name])
          .map(({ name, kind }) => [name, kind === "flag" || instance[name]]),
      ),
    }),
    Editor,
  };
}
