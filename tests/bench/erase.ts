import { parseArgs } from "node:util";
import { deleteApp, getApp } from "firebase-admin/app";
import { getFirestore } from "firebase-admin/firestore";
import { eraseMessage } from "../../functions/src/erasure/messages";
import { eraseSender } from "../../functions/src/erasure/sender";
import { buildWholeIndex } from "../../functions/src/for-scripts";
import { withTestSuite } from "../../scripts/emulators/test-suite";
import { anEnquiryOfInes, storeMails } from "../support/conversation";
import { connect } from "../support/suite";
import { judge, printMachine } from "./measure";
import { interleaved, SIDE_OPTIONS, withNewDatabase } from "./sides";

const { values } = parseArgs({
  options: { rounds: SIDE_OPTIONS.rounds, size: { type: "string", default: "200" } },
});
const SIZES = [Number(values.size), 10 * values.size];
const MAX_RATIO = 12;

const ADMIN = { id: "admin", name: "Sample Admin" };
const COPIED = "omar@example.com";
const WORDS = "We have fourteen depots, and would like to compare the two designs before March. ".repeat(12);

const readEntries = async () => (await getFirestore().collectionGroup("history").get()).docs;

async function time(work) {
  const start = performance.now();
  await work();
  return Math.round(performance.now() - start);
}

/** Each time runs through the function that the API calls, until nothing is left to erase. */
async function measure(suite, count) {
  connect(withNewDatabase(suite).projectId);
  const { id } = await anEnquiryOfInes();
  await storeMails(id, count, (index) => ({ text: `${index} ${WORDS}`, others: [COPIED] }));
  await buildWholeIndex();

  const address = await time(async () => {
    while ((await eraseSender(COPIED, ADMIN)).remaining);
  });
  const entries = await readEntries();
  if (entries.length !== count || entries.some((entry) => JSON.stringify(entry.data()).includes(COPIED)))
    throw new Error("Erasing the address left it in a mail, or took a mail with it.");

  const conversation = await time(() => eraseMessage(id, ADMIN));
  if ((await readEntries()).length > 0) throw new Error("Erasing the conversation left some of its mails.");
  await deleteApp(getApp());
  return { "a Cc address from": address, "a conversation of": conversation };
}

async function measureAll(suite) {
  printMachine();
  // A cold emulator would make the small case slow, and so flatter the ratio.
  await measure(suite, SIZES[1]);
  const [small, large] = await interleaved(SIZES, Number(values.rounds), (count) => measure(suite, count));
  for (const name of Object.keys(small)) {
    const ratio = large[name] / small[name];
    judge(
      `erasing ${name} ${SIZES[1]} mails takes ${large[name]} ms, and ${SIZES[0]} ${small[name]} ms: ${ratio.toFixed(1)} times`,
      ratio <= MAX_RATIO,
      `at most ${MAX_RATIO}`,
    );
  }
}

await withTestSuite(measureAll, { only: ["auth", "firestore"] });
