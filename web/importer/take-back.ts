import { pluralise } from "../../functions/src/contract/figures";
import type { TakenBack } from "../../functions/src/contract/import";

/** Calls `takeSome` until the whole import is back, and says after each call how many are through. */
export async function takeAllBack(takeSome: () => Promise<TakenBack>, onProgress?: (done: number) => void) {
  let [erased, kept] = [0, 0];
  for (;;) {
    const part = await takeSome();
    erased += part.erased;
    kept += part.kept;
    if (part.isDone) break;
    if (part.erased + part.kept === 0) throw new Error("Taking the import back is making no progress.");
    onProgress?.(erased + kept);
  }
  return {
    erased,
    wordOnKept: kept > 0 ? `Kept ${pluralise(kept, "message")} that someone has worked on since.` : undefined,
  };
}
