// Copying and downloading solutions, as text or as a picture.

import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Board } from "../shell/board-data";
import { copy, download, pictureAddress } from "../shell/files";
import { grouped, t } from "../shell/language";
import { announce } from "../shell/messages";
import { TaskStatus, useTask } from "../shell/task";
import { solutionFormats, writeSolutions } from "./calls";

const PNG = { name: "png", most: 1 };
const PNG_WIDTH = 1200;
const EXTENSIONS: Record<string, string | undefined> = { json: "json", svg: "svg", png: "png" };

async function toPng(svg: string): Promise<Blob> {
  const picture = Object.assign(new Image(), { src: pictureAddress(svg) });
  await picture.decode();
  const height = Math.round((PNG_WIDTH * picture.height) / picture.width);
  const canvas = new OffscreenCanvas(PNG_WIDTH, height);
  canvas.getContext("2d")?.drawImage(picture, 0, 0, PNG_WIDTH, height);
  return canvas.convertToBlob();
}

async function copyPicture(png: Blob): Promise<void> {
  try {
    await navigator.clipboard.write([new ClipboardItem({ [png.type]: png })]);
    announce(t("web.shell.copied"));
  } catch {
    announce(t("web.shell.notCopied"));
  }
}

interface Props {
  board: Board;
  total?: string;
  number: number;
  /** Of the solution on the screen, once it has been found. */
  columns?: number[];
}

export function Export({ board, total, number, columns }: Props): JSX.Element {
  const known = useTask((options) => solutionFormats(board.size, options), [board.size]).answer;
  const formats = known ? [...known, PNG] : [];
  const [wantedFormat, setFormat] = useState("board");
  const [wantsAll, setAll] = useState(false);
  const { name, most } = formats.find((each) => each.name === wantedFormat) ?? formats[0] ?? PNG;
  const all = wantsAll && most > 1;

  const [running, setRunning] = useState(false);
  const controller = useRef<AbortController | null>(null);
  const cancel = (): void => controller.current?.abort();
  useLayoutEffect(() => cancel, [JSON.stringify(board)]);

  async function write(deliver: (content: string | Blob) => unknown): Promise<void> {
    if (!columns || running) return;
    controller.current = new AbortController();
    const { signal } = controller.current;
    setRunning(true);
    try {
      const picture = name === PNG.name;
      const wanted = all ? { most, asArray: true as const } : { columns };
      const text = await writeSolutions(board, picture ? "svg" : name, wanted, { signal });
      await deliver(picture ? await toPng(text) : text);
    } catch (error) {
      if (!signal.aborted) announce((error as Error).message);
    }
    setRunning(false);
  }

  const file = `queens-${board.size}-${all ? "solutions" : number}.${EXTENSIONS[name] ?? "txt"}`;
  const save = (content: string | Blob): void =>
    download(file, content, "application/octet-stream");
  const clip = (content: string | Blob): Promise<void> =>
    typeof content === "string" ? copy(content) : copyPicture(content);

  return (
    <div class="export">
      <select
        aria-label={t("web.explore.which")}
        value={all ? "all" : "one"}
        onChange={({ currentTarget }) => setAll(currentTarget.value === "all")}
      >
        <option value="one">{t("web.explore.thisOne")}</option>
        {most > 1 && (
          <option value="all">
            {Number(total) <= most
              ? t("web.explore.all")
              : t("web.explore.first", { number: grouped(most) })}
          </option>
        )}
      </select>
      <select
        aria-label={t("web.explore.format")}
        value={name}
        onChange={({ currentTarget }) => setFormat(currentTarget.value)}
      >
        {formats.map((each) => (
          <option key={each.name} value={each.name}>
            {t(`web.explore.formats.${each.name}`)}
          </option>
        ))}
      </select>
      <button type="button" disabled={!columns || !known} onClick={() => write(clip)}>
        {t("web.explore.copy")}
      </button>
      <button type="button" disabled={!columns || !known} onClick={() => write(save)}>
        {t("web.explore.download")}
      </button>
      <TaskStatus task={{ running, share: 0, cancel }} />
    </div>
  );
}
