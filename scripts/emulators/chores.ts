import { setTimeout as pause } from "node:timers/promises";
import { MINUTE } from "../../functions/src/contract/durations";
import { eraseOld, sweep } from "../../functions/src/for-scripts";
import { saveData } from "./hub";
import type { SuiteLayout } from "./layout";

/**
 * Every minute until `stop`: the scheduled jobs, which the emulator never fires, and a save,
 * so that a crash loses little.
 */
export async function doChores(layout: SuiteLayout, stop: AbortSignal) {
  while (await pause(MINUTE, true, { signal: stop }).catch(() => false)) {
    for (const chore of [sweep, eraseOld, () => saveData(layout)]) {
      await chore().catch((error: Error) => console.error(`A background job failed: ${error.message}`));
    }
  }
}
