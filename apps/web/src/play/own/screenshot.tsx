// Entering a puzzle as a picture. What was read goes to the painter, to be confirmed or corrected.

import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { mostStars } from "../../shell/board-data";
import { Button, SettingField } from "../../shell/controls";
import { t } from "../../shell/language";
import { pixelsOf, readPicture } from "../../shell/picture";
import { TaskStatus, useManualTask } from "../../shell/task";
import type { Drafting } from "./draft";
import { LARGEST_ENTERED } from "./painter";
import { starChoices } from "./paste";

const SIZES = Array.from({ length: LARGEST_ENTERED - 3 }, (_, i) => String(i + 4));

/** `shown` says whether the picture is in the grid's place. */
export function Screenshot({
  file,
  draft,
  shown,
  onShow,
}: {
  file: File;
  draft: Drafting;
  shown: boolean;
  onShow: (shown: boolean) => void;
}): JSX.Element {
  const task = useManualTask<{ size: number; likelyStars?: number }>();
  // A doubtful picture may need its stars, to show that it has one solution, or its size, to show
  // that it is whole.
  const [given, setGiven] = useState<{ file: File; stars: string; size: string }>();
  const { stars, size: givenSize } = given?.file === file ? given : { stars: "", size: "" };
  useEffect(() => {
    onShow(false);
    task.start(async (options) => {
      const reading = { stars, size: givenSize };
      const request = { reading, largest: LARGEST_ENTERED, guessStars: true };
      const { likelyStars, ...board } = await readPicture(await pixelsOf(file), request, options);
      draft.paint({ ...board, stars: likelyStars ?? board.stars });
      draft.setWay("paint");
      return { size: board.size, likelyStars };
    });
  }, [file, stars, givenSize]);
  const { size = 0, likelyStars } = task.answer ?? {};
  const mayNeedStars = mostStars(size) > 1 && !stars;
  return (
    <div class="screenshot">
      <TaskStatus task={task} reader="board" more={["stars", "size"]} />
      {!task.answer && (stars || task.fields?.includes("stars")) && (
        <div class="reading">
          <SettingField
            name="pictureStars"
            label={t("web.reading.field.stars")}
            choices={starChoices()}
            words={(choice) => choice || t("web.reading.automatic")}
            value={stars}
            onChange={(stars) => setGiven({ file, stars, size: givenSize })}
          />
        </div>
      )}
      {!task.answer && (givenSize || task.fields?.includes("size")) && (
        <div class="reading">
          <SettingField
            name="pictureSize"
            label={t("web.reading.field.size")}
            choices={SIZES}
            words={(choice) => choice || t("web.reading.automatic")}
            value={givenSize}
            onChange={(size) => setGiven({ file, stars, size })}
          />
        </div>
      )}
      <div role="status" class="line spread">
        {task.answer && (
          <>
            <p>
              {likelyStars && likelyStars === draft.painting.stars
                ? t("web.own.compareGuessed", { stars: likelyStars })
                : t(mayNeedStars ? "web.own.compareStars" : "web.own.compare")}
            </p>
            <Button
              label={t("web.own.showPicture")}
              aria-pressed={shown}
              onClick={() => onShow(!shown)}
            />
          </>
        )}
      </div>
    </div>
  );
}
