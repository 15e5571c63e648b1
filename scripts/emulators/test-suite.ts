import { rmSync } from "node:fs";
import { buildIfStale } from "../project/build";
import { watchForInterrupt } from "../terminal/interrupt";
import { localSettings } from "./environment";
import { testLayout, type SuiteLayout } from "./layout";
import { assertPortsFree } from "./ports";
import { startSuite, type Emulator } from "./suite";

/** Runs `work` against empty emulators on the test ports. It shares nothing with `npm start`. */
export async function withTestSuite<Result>(
  work: (layout: SuiteLayout) => Promise<Result>,
  { only }: { only?: Emulator[] } = {},
) {
  const layout = testLayout();
  await assertPortsFree(layout.ports, `LINKLIGHT_TEST_PORT=${layout.ports.hosting + 100} npm test`);
  await buildIfStale();
  rmSync(layout.folder, { recursive: true, force: true });

  console.log("Starting the emulators…");
  const interrupt = watchForInterrupt();
  const suite = await startSuite(layout, { settings: localSettings(layout), only, interrupt });
  interrupt.addEventListener("abort", () => void suite.stop().then(() => process.exit(130)));
  try {
    return await work(layout);
  } finally {
    await suite.stop();
  }
}
