/** For what anyone may have written, as in a link or the storage. Nothing if `read` throws. */
export function attempt<Value>(read: () => Value): Value | undefined {
  try {
    return read();
  } catch {
    return undefined;
  }
}
