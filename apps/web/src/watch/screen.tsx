import type { JSX } from "preact";
import type { ScreenProps } from "../shell/route";

export function WatchScreen(_: ScreenProps): JSX.Element {
  return <div />;
}
