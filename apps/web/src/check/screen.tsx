import type { JSX } from "preact";
import type { ScreenProps } from "../shell/route";

export function CheckScreen(_: ScreenProps): JSX.Element {
  return <div />;
}
