import { parseArgs } from "node:util";
import { deleteApp, getApps } from "firebase-admin/app";
import { buildWholeIndex } from "../../functions/src/search/build";
import { collections } from "../../functions/src/store/collections";
import { withoutTriggers } from "../../scripts/emulators/triggers";
import { seedMessages } from "../../scripts/sample/seed";
import { createAdmin } from "../support/accounts";
import { connect } from "../support/suite";
import { meterFunctions } from "./firestore-meter";
import { countInsights, countOpening, countSearch, countTextSearch } from "./inbox-reads";
import { judgeInbox, SMALL } from "./inbox-targets";
import { timeFirstCards, timeLink, timeTextSearch, timeWorking } from "./inbox-timings";
import { printMachine, withAdminPage } from "./measure";
import { mirrorInbox } from "./other-inbox";
import { interleaved, printSides, withSides } from "./sides";

const { values, positionals } = parseArgs({
  options: { against: { type: "string" }, rounds: { type: "string", default: "3" } },
  allowPositionals: true,
});
const SIZES = positionals.length > 0 ? positionals.map(Number) : [SMALL];

// The counts come first, which also warms each side's functions.
const COUNTS = [countOpening, countSearch, countTextSearch, countInsights];
const TIMINGS = [timeFirstCards, timeWorking, timeTextSearch, timeLink];

async function buildIndex() {
  const start = performance.now();
  await buildWholeIndex();
  const seconds = Math.round((performance.now() - start) / 1_000);
  const { docs } = await collections.searchIndex().get();
  const sizeOf = (tier) => {
    const shards = docs.filter(({ id }) => id.startsWith(tier));
    const bytes = shards.reduce((sum, shard) => sum + shard.get("bytes").length, 0);
    return `${tier} ${(bytes / 1e6).toFixed(1)} MB in ${shards.length} shards`;
  };
  console.log(`The index was built in ${seconds} s: ${sizeOf("rows")}, ${sizeOf("texts")}`);
}

async function measureAll(sides, admin, size) {
  const figures = sides.map(() => ({}));
  for (const measure of [...COUNTS, ...TIMINGS]) {
    const isCount = COUNTS.includes(measure);
    // Release 1 reads every message for the rest, which past this size takes a minute each time.
    const measured = size <= SMALL || measure === timeFirstCards ? sides : sides.slice(0, 1);
    const medians = await interleaved(measured, isCount ? 1 : Number(values.rounds), (side) =>
      withAdminPage(side, admin, (page) => measure(page, side), { bypassCSP: isCount }),
    );
    for (const [side, each] of medians.entries()) Object.assign(figures[side], each);
  }
  return figures;
}

async function measureAt(size, sides) {
  const [own, other] = sides;
  connect();
  printMachine();
  console.log(`Measuring ${size} messages…`);
  const admin = await createAdmin();
  await withoutTriggers(own, () => seedMessages(size, [admin]));
  if (other) await withoutTriggers(other, () => mirrorInbox(other, admin, size));
  await buildIndex();
  const figures = await measureAll(sides, admin, size);
  await Promise.all(getApps().map(deleteApp));
  return figures;
}

meterFunctions();
const bySize = {};
for (const size of SIZES) {
  // Anew for each size, or the listeners that version 0.1.0's closed pages leave in its emulator would slow it.
  bySize[size] = await withSides({ against: values.against }, (sides) => measureAt(size, sides));
  printSides(`${size} messages`, bySize[size]);
  judgeInbox(size, bySize);
}
