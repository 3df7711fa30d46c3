// The number of solutions, or how the count is getting on.

import type { JSX } from "preact";
import { Button } from "../shell/controls";
import { t } from "../shell/language";
import type { Counting } from "./counting";
import { duration, solutionsText } from "./numbers";

function remark({ status, total, clashing, error, secondsLeft = 0 }: Counting): string {
  if (clashing?.length) return t("web.explore.clash");
  if (status === "cancelled") return t("web.shell.cancelled");
  if (status === "waiting") {
    const time = duration(secondsLeft);
    return total ? t("web.explore.longSquares", { time }) : t("web.explore.longTotal", { time });
  }
  if (status === "running" && total) return t("web.explore.countingSquares");
  return error ?? "";
}

export function Total({ counting }: { counting: Counting }): JSX.Element {
  const { status, total, share, secondsLeft } = counting;
  const running = status === "running";
  const unknown = running ? t("web.explore.counting") : t("web.explore.notCounted");
  return (
    <div class="total">
      <div role="status">
        <h2>{total ? solutionsText(total) : unknown}</h2>
        <p class={status === "failed" ? "error" : "quiet"}>{remark(counting)}</p>
      </div>
      {status !== "done" && (
        <div class={running ? "effort line running" : "effort line"}>
          {running && (
            <div>
              <progress aria-label={t("web.shell.working")} value={share || undefined} />
              <p class="quiet">
                {secondsLeft !== undefined &&
                  t("web.explore.timeLeft", { time: duration(secondsLeft) })}
              </p>
            </div>
          )}
          {/* One button, so that it keeps the keyboard's focus. */}
          <Button
            label={running ? t("web.shell.cancel") : t("web.explore.count")}
            key="switch"
            class={running ? undefined : "primary"}
            onClick={running ? counting.cancel : counting.start}
          />
        </div>
      )}
    </div>
  );
}
