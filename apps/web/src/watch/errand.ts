// Work for the engine that a button asks for.

import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { CallOptions } from "../shell/engine";
import { t } from "../shell/language";
import type { Task } from "../shell/task";

export interface Errand extends Task<string> {
  /** It cancels any work before. The work's answer says what it did. */
  start: (work: (options: CallOptions) => Promise<string>) => void;
}

export function useErrand(): Errand {
  const [state, setState] = useState<{ running?: boolean; answer?: string; error?: string }>({});
  const controller = useRef<AbortController | null>(null);
  useLayoutEffect(() => () => controller.current?.abort(), []);
  const become = (next: typeof state): void => {
    controller.current?.abort();
    setState(next);
  };
  const start: Errand["start"] = (work) => {
    become({ running: true });
    controller.current = new AbortController();
    const { signal } = controller.current;
    work({ signal }).then(
      (answer) => signal.aborted || setState({ answer }),
      (error: Error) => signal.aborted || setState({ error: error.message }),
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
