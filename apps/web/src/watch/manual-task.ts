// Work for the engine that starts when a button is pressed, where useTask follows the screen.

import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { CallOptions } from "../shell/engine";
import { t } from "../shell/language";
import { type Failure, failureOf, type Task } from "../shell/task";

export interface ManualTask<Answer> extends Task<Answer> {
  /** It cancels any work before. The work's answer says what it did. */
  start: (work: (options: CallOptions) => Promise<Answer>) => void;
}

export function useManualTask<Answer>(): ManualTask<Answer> {
  const [state, setState] = useState<{ running?: boolean; answer?: Answer } & Failure>({});
  const controller = useRef<AbortController | null>(null);
  useLayoutEffect(() => () => controller.current?.abort(), []);
  const become = (next: typeof state): void => {
    controller.current?.abort();
    setState(next);
  };
  const start: ManualTask<Answer>["start"] = (work) => {
    become({ running: true });
    controller.current = new AbortController();
    const { signal } = controller.current;
    work({ signal }).then(
      (answer) => signal.aborted || setState({ answer }),
      (error: Error) => signal.aborted || setState(failureOf(error)),
    );
  };
  return {
    running: false,
    ...state,
    share: 0,
    start,
    cancel: () => become({ error: t("web.shell.cancelled") }),
  };
}
