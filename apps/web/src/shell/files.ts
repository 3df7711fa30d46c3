// Text from the user's files, and text handed to the user.

import { t } from "./language";
import { announce } from "./messages";

/** A byte-order mark overrides the encoding. Bytes that don't decode become U+FFFD. */
export const textOf = (bytes: Blob, encoding: string): Promise<string> =>
  new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(reader.result as string);
    reader.onerror = () => reject(reader.error);
    reader.readAsText(bytes, encoding);
  });

export function download(name: string, content: string | Blob, type = "text/plain"): void {
  const href = URL.createObjectURL(new Blob([content], { type }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

export async function copy(content: string | Blob): Promise<void> {
  try {
    if (typeof content === "string") await navigator.clipboard.writeText(content);
    else await navigator.clipboard.write([new ClipboardItem({ [content.type]: content })]);
    announce(t("web.shell.copied"));
  } catch {
    announce(t("web.shell.notCopied"));
  }
}

/** For an `img`, in which a picture's ids and scripts can't touch the page. */
export const pictureAddress = (svg: string): string =>
  `data:image/svg+xml,${encodeURIComponent(svg)}`;
