import { parseArgs } from "node:util";
import { meterFunctions } from "./firestore-meter";
import { countReads } from "./inbox-reads";
import { timeLink, timeTextSearch, timeWorking } from "./inbox-timings";
import { judge, printMachine, withAdminPage } from "./measure";
import { compareSides, interleaved, openDatabase, seed, SIDE_OPTIONS, withSides, withWorkers } from "./sides";

const [SMALL, LARGE] = [10_000, 100_000];

const { values, positionals } = parseArgs({ options: SIDE_OPTIONS, allowPositionals: true });
const sizes = positionals.length > 0 ? positionals.map(Number).sort((a, b) => a - b) : [SMALL];

const limits = (opening, later, heap) => ({
  "reads on opening": opening,
  "reads for a first search": later,
  "reads for a text search": later,
  "reads for Insights": later,
  "heap MB": heap,
});
const LIMITS = { [SMALL]: limits(160, 100, 30), [LARGE]: limits(260, 300, 100) };
const MAX_RATIOS = { [LARGE]: { "search ms, first results": 0.4, "text search ms, first results": 0.4 } };

async function printIndexSize(side) {
  const { docs } = await openDatabase(side).collection("searchIndex").get();
  for (const tier of ["rows", "texts"]) {
    const shards = docs.filter(({ id }) => id.startsWith(tier));
    const bytes = shards.reduce((sum, shard) => sum + shard.get("bytes").length, 0);
    console.log(`The index has ${(bytes / 1e6).toFixed(1)} MB of ${tier}, in ${shards.length} shards.`);
  }
}

async function measure(sides, viewChanges) {
  const [own] = sides;
  const reads = await withAdminPage(own, (page) => countReads(page, own, viewChanges), { bypassCSP: true });
  // Warms each side's functions and emulator alike.
  for (const side of sides) await withAdminPage(side, timeTextSearch);

  const figures = sides.map(() => ({}));
  for (const time of [timeWorking, timeTextSearch, timeLink]) {
    const medians = await interleaved(sides, Number(values.rounds), (side) => withAdminPage(side, time));
    for (const [side, each] of medians.entries()) Object.assign(figures[side], each);
  }
  Object.assign(figures[0], reads);
  return figures;
}

async function measureSizes(sides) {
  printMachine();
  const bySize = {};
  for (const [index, size] of sizes.entries()) {
    const start = performance.now();
    // Each size adds to the one before.
    await Promise.all(sides.map((side) => seed(side, size - (sizes[index - 1] ?? 0))));
    console.log(
      `\n${size} messages are stored and indexed, after ${Math.round((performance.now() - start) / 1_000)} s.`,
    );
    await printIndexSize(sides[0]);

    // A leak of listeners shows at any size, and each view costs the emulator a scan of every message.
    const figures = await measure(sides, index === 0 ? 50 : 0);
    const own = (bySize[size] = figures[0]);
    compareSides(`${size} messages`, figures, MAX_RATIOS[size]);
    const most = {
      ...LIMITS[size],
      ...(index === 0 && { "listeners left behind": 0 }),
      ...(size === LARGE &&
        bySize[SMALL] && { "keystroke ms, slowest": 2 * bySize[SMALL]["keystroke ms, slowest"] }),
    };
    for (const [name, limit] of Object.entries(most))
      judge(`${size} messages: ${name} ${own[name]}`, own[name] <= limit, `at most ${limit}`);
  }
}

meterFunctions();
await withSides(values, (sides) => withWorkers(sides, measureSizes));
