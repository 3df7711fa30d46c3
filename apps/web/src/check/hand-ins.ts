// The files that were handed in. They stay in memory while another screen is visited.

import { t } from "../shell/language";
import type { Submission } from "./calls";

export const LIMITS = { files: 300, megabytes: 10, megabytesInAll: 50 };
const MEGABYTE = 1e6;

export interface HandIn {
  id: number;
  name: string;
  bytes?: ArrayBuffer;
  /** Why it has no bytes. */
  trouble?: "tooLarge" | "unopened";
  /** If it differs from the others'. */
  encoding?: string;
}

export const kept: { handIns: HandIn[] } = { handIns: [] };
let lastId = 0;

const isTooLarge = (file: File): boolean => file.size > LIMITS.megabytes * MEGABYTE;

export function haveRoomFor(files: File[]): boolean {
  const bytes = [
    ...kept.handIns.map(({ bytes }) => bytes?.byteLength ?? 0),
    ...files.map((file) => (isTooLarge(file) ? 0 : file.size)),
  ];
  const total = bytes.reduce((sum, each) => sum + each, 0);
  return bytes.length <= LIMITS.files && total <= LIMITS.megabytesInAll * MEGABYTE;
}

export async function load(file: File): Promise<HandIn> {
  const named = { id: ++lastId, name: file.name };
  if (isTooLarge(file)) return { ...named, trouble: "tooLarge" };
  try {
    return { ...named, bytes: await file.arrayBuffer() };
  } catch {
    return { ...named, trouble: "unopened" };
  }
}

export function toSubmission(handIn: HandIn, usualEncoding: string): Submission {
  const { name, bytes, trouble, encoding = usualEncoding } = handIn;
  if (trouble) return { name, error: t(`web.check.trouble.${trouble}`, LIMITS) };
  try {
    return { name, text: new TextDecoder(encoding, { fatal: true }).decode(bytes) };
  } catch {
    return { name, error: t("web.check.notInEncoding", { encoding }) };
  }
}
