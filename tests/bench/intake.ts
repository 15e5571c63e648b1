import { join } from "node:path";
import { setTimeout as pause } from "node:timers/promises";
import { parseArgs } from "node:util";
import { anEnquiry } from "../support/an-enquiry";
import { startInstance } from "../support/function-instance";
import { judge, median, printMachine, withAdminPage } from "./measure";
import { fromManySenders, post, postUntilStored } from "./senders";
import {
  compareSides,
  interleaved,
  openDatabase,
  SIDE_OPTIONS,
  withNewDatabase,
  withSides,
  withWorkers,
} from "./sides";

const { values } = parseArgs({ options: { ...SIDE_OPTIONS, size: { type: "string", default: "2000" } } });
const ROUNDS = Number(values.rounds);
const MESSAGES = Number(values.size);
const KILLED_AFTER = [1, 2, 3].map((quarter) => Math.round((MESSAGES * quarter) / 4));
const PER_ROUND = Math.ceil(MESSAGES / 2);
const ARRIVALS_PER_ROUND = 7;

const startApi = (side) => startInstance(side, { folder: join(side.checkout, "functions") });

async function measureExactlyOnce(layout) {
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

  const { docs } = await openDatabase(layout).collection("messages").get();
  const texts = new Set(docs.map((stored) => stored.get("description")));
  const confirmed = docs.filter(({ id }) => answeredIds.has(id));
  judge(
    `${docs.length} stored, ${texts.size} distinct, ${answeredIds.size} ids answered, after ${retries} retries`,
    [docs.length, texts.size, answeredIds.size, confirmed.length].every((count) => count === MESSAGES),
    `exactly ${MESSAGES}`,
  );
}

async function measureThroughput(sides) {
  // All on one emulator, so that none has a warmer one.
  const [own] = sides;
  const instances = await Promise.all([
    startInstance(withNewDatabase(own), { folder: join(import.meta.dirname, "bare-function") }),
    ...sides.map(({ checkout }) => startApi(withNewDatabase({ ...own, checkout }))),
  ]);
  let sender = 0;
  async function time({ origin }, count) {
    const start = performance.now();
    await fromManySenders(count, () => post(origin, anEnquiry(), sender++));
    return Math.round(performance.now() - start);
  }

  const name = `${PER_ROUND} enquiries, ms`;
  for (const instance of instances) await time(instance, PER_ROUND / 2);
  const [bare, ...figures] = await interleaved(instances, ROUNDS, async (instance) => ({
    [name]: await time(instance, PER_ROUND),
  }));
  await Promise.all(instances.map(({ kill }) => kill()));

  compareSides("Throughput", figures);
  const [ownRate, bareRate] = [figures[0], bare].map((each) => (PER_ROUND * 1_000) / each[name]);
  judge(
    `${ownRate.toFixed(0)} messages a second, the bare handler ${bareRate.toFixed(0)}: ${(ownRate / bareRate).toFixed(2)} of it`,
    ownRate >= bareRate / 2,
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

let arrivals = 0;

async function timeArrivals(page, { call, api }) {
  await page.goto("/dashboard");
  await page.getByText("Live", { exact: true }).waitFor();
  const [posted, written] = [[], []];
  while (posted.length < ARRIVALS_PER_ROUND) {
    const enquiry = anEnquiry({ lastName: `Posted ${++arrivals}.` });
    posted.push(await untilVisible(page, enquiry.lastName, () => post(api.origin, enquiry, arrivals)));
    const fields = { lastName: `Written ${arrivals}.`, createdAt: new Date().toISOString() };
    written.push(
      await untilVisible(page, fields.lastName, () =>
        call("tests/support/store.ts", "storeMessages", fields),
      ),
    );
  }
  return { "POST to visible, ms": median(posted), "direct write to visible, ms": median(written) };
}

async function measureArrival(workers) {
  const sides = await Promise.all(workers.map(async (side) => ({ ...side, api: await startApi(side) })));
  const figures = await interleaved(sides, ROUNDS, (side) =>
    withAdminPage(side, (page) => timeArrivals(page, side)),
  );
  await Promise.all(sides.map(({ api }) => api.kill()));

  compareSides("Arrival", figures);
  const [posted, written] = Object.values(figures[0]);
  judge(
    `POST to visible ${posted} ms, a direct write ${written} ms: ${(posted / written).toFixed(2)} times as long`,
    posted <= 2.5 * written,
    "at most 2.5",
  );
}

await withSides(values, async (sides) => {
  printMachine();
  await measureExactlyOnce(withNewDatabase(sides[0]));
  await measureThroughput(sides);
  await withWorkers(sides, measureArrival);
});
