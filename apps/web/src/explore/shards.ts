// One count on every core. Workers share no memory, so each counts shards, and the page adds them.

import type { CallOptions } from "../shell/engine";
import { countShard, type Job, type Tally } from "./calls";

const SECONDS_WORTH_A_WORKER = 0.02;
const SECONDS_WORTH_A_SHARD = 3;
const MOST_SHARDS_EACH = 8;

export const cores = (): number => navigator.hardwareConcurrency || 1;

const clamp = (number: number, most: number): number =>
  Math.max(1, Math.min(Math.ceil(number), most));

const sum = (one: string, other: string): string => `${BigInt(one) + BigInt(other)}`;

const add = (one: Tally, other: Tally): Tally => ({
  total: sum(one.total, other.total),
  squares: one.squares?.map((count, i) => sum(count, other.squares?.[i] ?? "0")),
});

export async function countInShards(job: Job, { signal, onProgress }: CallOptions): Promise<Tally> {
  // A search may take far longer than its forecast, and its shards are uneven.
  const search = job.method === "search";
  const workers = search ? cores() : clamp(job.seconds / SECONDS_WORTH_A_WORKER, cores());
  // With several shards each, a fast core takes more of them than a slow one.
  const each = search
    ? MOST_SHARDS_EACH
    : clamp(job.seconds / workers / SECONDS_WORTH_A_SHARD, MOST_SHARDS_EACH);
  const shares = new Array<number>(workers > 1 ? workers * each : 1).fill(0);
  const failure = new AbortController();
  const stop = AbortSignal.any(signal ? [signal, failure.signal] : [failure.signal]);
  const tallies: Tally[] = [];
  let dealt = 0;

  async function work(): Promise<void> {
    while (dealt < shares.length) {
      const index = ++dealt;
      const note = (share: number): void => {
        shares[index - 1] = share;
        onProgress?.(shares.reduce((one, other) => one + other) / shares.length);
      };
      const shard = { ...job, index, of: shares.length };
      tallies.push(await countShard(shard, { signal: stop, onProgress: note }));
      note(1);
    }
  }

  try {
    await Promise.all(Array.from({ length: workers }, work));
  } finally {
    failure.abort();
  }
  return tallies.reduce(add);
}
