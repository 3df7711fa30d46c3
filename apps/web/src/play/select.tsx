// A list to choose from.

import type { JSX } from "preact";
import { t } from "../shell/language";

export const sizeLabel = (size: number): string => `${size} × ${size}`;
export const ratingLabel = (name: string): string => t(`web.play.rating.${name}`);

interface SelectProps<Choice> {
  choices: Choice[];
  value: Choice;
  label: (choice: Choice) => string;
  onChoose: (choice: Choice) => void;
  id?: string;
  name?: string;
  "aria-label"?: string;
}

export function Select<Choice extends string | number>(props: SelectProps<Choice>): JSX.Element {
  const { choices, label, onChoose, ...rest } = props;
  return (
    <select {...rest} onChange={(event) => onChoose(choices[event.currentTarget.selectedIndex])}>
      {choices.map((choice) => (
        <option key={choice} value={choice}>
          {label(choice)}
        </option>
      ))}
    </select>
  );
}
