// Runs the test suite's emulators with the code of the checkout that it is started in, until its parent lets go.
import { once } from "node:events";
import { pathToFileURL } from "node:url";

const { withTestSuite } = await import(pathToFileURL("scripts/emulators/test-suite.ts"));

await withTestSuite(
  async (layout) => {
    process.send(layout);
    await once(process, "disconnect");
  },
  { only: process.argv[2]?.split(",") },
);
