// Work for the engine that can be cancelled.

import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { type CallOptions, Refusal } from "./engine";
import { language, t } from "./language";
import { Advice, type Reader } from "./reading";

interface Failure {
  error?: string;
  /** The settings that the library says would mend it. */
  fields?: string[];
}

const failureOf = (error: Error): Failure => ({
  error: error.message,
  fields: error instanceof Refusal ? error.fields : [],
});

export interface Task<Answer> extends Failure {
  /** While it is running, this is the answer before. */
  answer?: Answer;
  running: boolean;
  share: number;
  cancel: () => void;
}

/** Does `work` whenever an input or the language changes, and cancels any that is still running. */
export function useTask<Answer>(
  work: (options: CallOptions) => Promise<Answer>,
  inputs: unknown[],
): Task<Answer> {
  const key = JSON.stringify([inputs, language()]);
  const [ended, setEnded] = useState<{ key?: string; answer?: Answer } & Failure>({});
  const [share, setShare] = useState(0);
  const controller = useRef<AbortController | null>(null);
  useEffect(() => {
    const own = new AbortController();
    controller.current = own;
    setShare(0);
    work({ signal: own.signal, onProgress: setShare }).then(
      (answer) => own.signal.aborted || setEnded({ key, answer }),
      (error: Error) => own.signal.aborted || setEnded({ key, ...failureOf(error) }),
    );
    return () => own.abort();
  }, [key]);
  const cancel = (): void => {
    controller.current?.abort();
    setEnded({ key, error: t("web.shell.cancelled") });
  };
  const running = ended.key !== key;
  const { error, fields }: Failure = running ? {} : ended;
  return { answer: ended.answer, error, fields, running, share, cancel };
}

export interface ManualTask<Answer> extends Task<Answer> {
  /** It cancels any work before. The work's answer says what it did. */
  start: (work: (options: CallOptions) => Promise<Answer>) => void;
}

/** Work that starts when a button is pressed, where useTask follows the screen. */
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

/** A task's progress, which shows only once it has taken a moment, or else its error. */
export function TaskStatus({
  task,
  reader,
}: {
  task: Task<unknown>;
  /** If the task reads a text, and the screen has this reader's fields. */
  reader?: Reader;
}): JSX.Element {
  return (
    <div class="task" role="status">
      {task.error && (
        <p class="error">
          {task.error}
          {reader && <Advice fields={task.fields} reader={reader} />}
        </p>
      )}
      {task.running && (
        <p class="running">
          <progress aria-label={t("web.shell.working")} value={task.share || undefined} />
          <button type="button" onClick={task.cancel}>
            {t("web.shell.cancel")}
          </button>
        </p>
      )}
    </div>
  );
}
