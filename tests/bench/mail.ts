import { parseArgs } from "node:util";
import { startGreenMail } from "../support/greenmail";
import { meterFunctions } from "./firestore-meter";
import { measureFetching, measureSending } from "./mail-kills";
import { measureMemory } from "./mail-memory";
import { measureOpening } from "./mail-opening";
import { measureReading } from "./mail-reading";
import { printMachine } from "./measure";
import { compareSides, interleaved, SIDE_OPTIONS, withNewDatabase, withSides, withWorkers } from "./sides";

const { values, positionals } = parseArgs({
  options: { ...SIDE_OPTIONS, size: { type: "string", default: "200" } },
  allowPositionals: true,
});
const [rounds, size] = [Number(values.rounds), Number(values.size)];

/** Each run has a new database on this checkout's emulator, so that no side has a warmer one. */
function runInTurns(sides, measure) {
  return interleaved(sides, rounds, ({ checkout }) => measure(withNewDatabase({ ...sides[0], checkout })));
}

const PARTS = {
  async fetching(sides) {
    const mailbox = await startGreenMail();
    const figures = await runInTurns(sides, (side) => measureFetching(side, size, mailbox)).finally(
      mailbox.stop,
    );
    compareSides("Fetching", figures);
  },
  sending: async (sides) =>
    compareSides("Sending", await runInTurns(sides, (side) => measureSending(side, size))),
  memory: ([own]) => measureMemory(withNewDatabase(own)),
  opening: (sides) => withWorkers(sides, (workers) => measureOpening(workers, rounds)),
};

const ALL = ["reading", ...Object.keys(PARTS)];

const chosen = positionals.length > 0 ? positionals : ALL;
const unknown = chosen.find((name) => !ALL.includes(name));
if (unknown) throw new Error(`There is no part "${unknown}". Choose from ${ALL.join(", ")}.`);

printMachine();
if (chosen.includes("reading")) await measureReading();

const onEmulators = chosen.filter((name) => name in PARTS);
if (onEmulators.length > 0) {
  meterFunctions();
  await withSides(values, async (sides) => {
    for (const name of onEmulators) await PARTS[name](sides);
  });
}
