import type { JSX } from "preact";
import type { ScreenProps } from "../shell/route";

export function PlayScreen(_: ScreenProps): JSX.Element {
  return <div />;
}
