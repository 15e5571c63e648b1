import { setTimeout as pause } from "node:timers/promises";
import { MINUTE, SECOND } from "../../functions/src/contract/limits";
import { eraseOld, fetchMail, sweep } from "../../functions/src/for-scripts";
import type { SuiteLayout } from "./layout";
import { saveData } from "./saved-data";
import { isWritingInBulk, reviveTriggers } from "./triggers";

async function every(intervalMs: number, stop: AbortSignal, chores: (() => Promise<unknown>)[]) {
  while (await pause(intervalMs, true, { signal: stop }).catch(() => false)) {
    for (const chore of chores) {
      await chore().catch((error: Error) => console.error(`A background job failed: ${error.message}`));
    }
  }
}

/** Until `stop`: the scheduled jobs, which the emulator never fires, and a save, so that a crash loses little. */
export function doChores(layout: SuiteLayout, stop: AbortSignal) {
  return Promise.all([
    // Or the sweep would start the index afresh each minute.
    every(MINUTE, stop, [async () => isWritingInBulk(layout) || sweep(), eraseOld, () => saveData(layout)]),
    every(MINUTE, stop, [fetchMail]),
    every(SECOND / 2, stop, [async () => (await reviveTriggers(layout)) && sweep()]),
  ]);
}
