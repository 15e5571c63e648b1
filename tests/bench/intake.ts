import { join } from "node:path";
import { setTimeout as pause } from "node:timers/promises";
import { initializeApp } from "firebase-admin/app";
import { getFirestore } from "firebase-admin/firestore";
import { withTestSuite } from "../../scripts/emulators/test-suite";
import { withoutTriggers } from "../../scripts/emulators/triggers";
import { createAdmin } from "../support/accounts";
import { anEnquiry } from "../support/an-enquiry";
import { startInstance } from "../support/function-instance";
import { storeMessages } from "../support/store";
import { connect } from "../support/suite";
import { judge, median, printMachine, withAdminPage } from "./measure";
import { fromManySenders, post, postUntilStored } from "./senders";

const MESSAGES = 2_000;
const KILLED_AFTER = [500, 1_000, 1_500];
const ROUNDS = 3;
const PER_ROUND = 1_000;
const ARRIVALS = 40;

async function measureExactlyOnce(suite) {
  const layout = { ...suite, projectId: "demo-exactly-once" };
  let instance = await startInstance(layout);
  const { origin, port } = instance;
  const answeredIds = new Set();
  let [sent, retries] = [0, 0];

  await fromManySenders(MESSAGES, async (index) => {
    const enquiry = anEnquiry();
    const send = () => postUntilStored(origin, enquiry, index, () => retries++);
    // Half race their repeat, and half send it after the answer.
    const ids = index % 2 ? await Promise.all([send(), send()]) : [await send(), await send()];
    for (const id of ids) answeredIds.add(id);
    if (!KILLED_AFTER.includes(++sent)) return;
    await instance.kill();
    instance = await startInstance(layout, { port });
  }).finally(() => instance.kill());

  const { docs } = await getFirestore(initializeApp(layout, "exactly-once")).collection("messages").get();
  const texts = new Set(docs.map((stored) => stored.get("description")));
  const confirmed = docs.filter(({ id }) => answeredIds.has(id));
  judge(
    `${docs.length} stored, ${texts.size} distinct, ${answeredIds.size} ids answered, after ${retries} retries`,
    [docs.length, texts.size, answeredIds.size, confirmed.length].every((count) => count === MESSAGES),
    `exactly ${MESSAGES}`,
  );
}

async function measureThroughput(suite) {
  const layout = { ...suite, projectId: "demo-throughput" };
  const ours = await startInstance(layout);
  const bare = await startInstance(layout, { folder: join(import.meta.dirname, "bare-function") });
  let sender = 0;

  async function perSecond({ origin }, count) {
    const start = performance.now();
    await fromManySenders(count, () => post(origin, anEnquiry(), sender++));
    return (count * 1_000) / (performance.now() - start);
  }

  for (const instance of [ours, bare]) await perSecond(instance, PER_ROUND / 2);
  const rounds = [];
  while (rounds.length < ROUNDS)
    rounds.push([await perSecond(ours, PER_ROUND), await perSecond(bare, PER_ROUND)]);
  await Promise.all([ours.kill(), bare.kill()]);

  const [oursRate, bareRate] = [0, 1].map((side) => median(rounds.map((round) => round[side])));
  const share = oursRate / bareRate;
  judge(
    `${oursRate.toFixed(0)} messages a second, the bare handler ${bareRate.toFixed(0)}: ${share.toFixed(2)} of it`,
    share >= 0.5,
    "at least 0.5",
  );
}

/** Milliseconds from `write` until the frame that shows its card has been drawn. */
async function untilVisible(page, lastName, write) {
  const watch = await page.evaluateHandle((name) => {
    const drawnAt = new Promise((done) => {
      const observer = new MutationObserver(() => {
        if (!document.querySelector("ul[aria-label=Messages]")?.textContent.includes(name)) return;
        observer.disconnect();
        requestAnimationFrame(() => setTimeout(() => done(Date.now())));
      });
      observer.observe(document.body, { childList: true, subtree: true });
    });
    return { drawnAt };
  }, lastName);
  const start = Date.now();
  await write();
  const elapsed = (await watch.evaluate(({ drawnAt }) => drawnAt)) - start;
  // Lets the badges recount, so that one arrival does not slow the next.
  await pause(500);
  return elapsed;
}

async function measureArrival(suite) {
  const { origin, kill } = await startInstance(suite);
  const [posted, written] = [[], []];
  await withAdminPage(suite, await createAdmin(), async (page) => {
    await page.goto("/dashboard");
    await page.getByText("Your inbox is empty").waitFor();
    for (let index = 0; index < ARRIVALS; index++) {
      const enquiry = anEnquiry({ lastName: `Posted ${index}.` });
      posted.push(await untilVisible(page, enquiry.lastName, () => post(origin, enquiry, index)));
      const fields = { lastName: `Written ${index}.`, createdAt: new Date().toISOString() };
      written.push(await untilVisible(page, fields.lastName, () => storeMessages(fields)));
    }
  }).finally(kill);

  const ratio = median(posted) / median(written);
  judge(
    `POST to visible ${median(posted)} ms, a direct write ${median(written)} ms: ${ratio.toFixed(2)} times as long`,
    ratio <= 2.5,
    "at most 2.5",
  );
}

await withTestSuite(async (suite) => {
  connect();
  printMachine();
  await measureExactlyOnce(suite);
  await measureThroughput(suite);
  await withoutTriggers(suite, () => measureArrival(suite));
});
