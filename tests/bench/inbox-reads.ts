import { setTimeout as pause } from "node:timers/promises";
import { meterFirestore } from "./firestore-meter";
import { drawn, goWithin, open, SEARCH, SETTLING_MS, TEXT_SEARCH } from "./inbox-timings";

const VIEWS = ["Mine", "Follow up", "Handled", "Spam", "Trash", "Inbox"];

async function goTo(page, view) {
  await page.getByRole("navigation").getByRole("link", { name: view }).click();
  await page.getByRole("heading", { level: 1, name: view }).waitFor();
  await page.getByText("Loading contacts...").waitFor({ state: "hidden" });
}

/** Resolves to how to count the reads of what is done next, once the inbox is open and has fetched all it wants. */
async function openMetered(page, suite) {
  const meter = await meterFirestore(page, suite);
  async function readsOf(act) {
    const before = meter.billedReads();
    await act();
    return (await meter.readsOnceQuiet()) - before;
  }
  const opening = await readsOf(async () => {
    await open(page);
    await page.getByText(/^[\d,]+ new$/).waitFor();
    await page.getByText("Live", { exact: true }).waitFor();
  });
  return { meter, readsOf, opening };
}

export async function countOpening(page, suite) {
  const { meter, opening } = await openMetered(page, suite);
  const listeners = meter.openListeners();
  const inFunctions = meter.functionReads();
  for (let count = 0; count < 50; count++) await goTo(page, VIEWS[count % VIEWS.length]);
  await goTo(page, "Inbox");
  await pause(SETTLING_MS);
  return {
    "reads on opening": opening,
    "of which in functions": inFunctions,
    listeners,
    "listeners after 50 views": meter.openListeners(),
  };
}

const readsFor = (name, act) => async (page, suite) => {
  const { readsOf } = await openMetered(page, suite);
  return { [name]: await readsOf(() => act(page)) };
};

const searching = (query) => (page) => goWithin(page, query).then(() => drawn(page, "count"));

export const countSearch = readsFor("reads for a first search", searching(SEARCH));
export const countTextSearch = readsFor("reads for a text search", searching(TEXT_SEARCH));
export const countInsights = readsFor("reads for Insights", async (page) => {
  await goTo(page, "Insights");
  await page.getByText("Median time to handle").waitFor();
});
