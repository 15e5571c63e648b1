import { execa } from "execa";
import { deleteApp, getApp } from "firebase-admin/app";
import { withTestSuite } from "../../scripts/emulators/test-suite";
import { createAdmin } from "../support/accounts";
import { connect } from "../support/suite";
import { meterFunctions } from "./firestore-meter";
import { measureFetching, measureSending } from "./mail-kills";
import { measureMemory } from "./mail-memory";
import { measureOpening } from "./mail-opening";
import { printMachine } from "./measure";

/** What production would give the function, as its source declares it. */
async function declaredLimits() {
  const script = `const { transfer } = await import("./functions/lib/index.js"); console.log(JSON.stringify(transfer.__endpoint))`;
  return JSON.parse((await execa("node", ["--input-type=module", "--eval", script])).stdout);
}

// All but the last have a project of their own, where no trigger does the work for them.
const PARTS = {
  fetching: () => connect("demo-bench-fetching") && measureFetching(1_000),
  sending: async () => connect("demo-bench-sending") && measureSending(200, await createAdmin()),
  memory: async () => measureMemory(connect("demo-bench-memory"), await declaredLimits()),
  opening: async () => measureOpening(connect(), await createAdmin()),
};

const chosen = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(PARTS);
const unknown = chosen.find((name) => !(name in PARTS));
if (unknown) throw new Error(`There is no part "${unknown}". Choose from ${Object.keys(PARTS).join(", ")}.`);

meterFunctions();
await withTestSuite(async () => {
  printMachine();
  for (const name of chosen) {
    await PARTS[name]();
    await deleteApp(getApp());
  }
});
