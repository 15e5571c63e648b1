import { rmSync } from "node:fs";
import { buildIfStale } from "../project/build";
import { watchForInterrupt } from "../terminal/interrupt";
import { localSettings } from "./environment";
import { testLayout, type SuiteLayout } from "./layout";
import { assertPortsFree } from "./ports";
import { startSuite, type Emulator } from "./suite";

/** Starts empty emulators with the current build. They share nothing with `npm start`. */
export async function startTestSuite(layout: SuiteLayout, interrupt: AbortSignal, only?: Emulator[]) {
  await assertPortsFree(layout.ports, `LINKLIGHT_TEST_PORT=${testLayout().ports.hosting + 100} npm test`);
  rmSync(layout.folder, { recursive: true, force: true });
  return startSuite(layout, { settings: localSettings(layout), only, interrupt });
}

/** Builds, and runs `work` against empty emulators on the test ports. */
export async function withTestSuite<Result>(
  work: (layout: SuiteLayout) => Promise<Result>,
  { only }: { only?: Emulator[] } = {},
) {
  await buildIfStale();
  console.log("Starting the emulators…");
  const [layout, interrupt] = [testLayout(), watchForInterrupt()];
  const suite = await startTestSuite(layout, interrupt, only);
  interrupt.addEventListener("abort", () => void suite.stop().then(() => process.exit(130)));
  try {
    return await work(layout);
  } finally {
    await suite.stop();
  }
}
