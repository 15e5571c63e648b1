import { setTimeout as pause } from "node:timers/promises";
import { meterFirestore } from "./firestore-meter";
import { goWithin, open, SEARCH, SETTLING_MS, TEXT_SEARCH } from "./inbox-timings";

const RESULT_COUNT = /\d results?$|No results found/;
const VIEWS = ["Mine", "Follow up", "Handled", "Spam", "Trash", "Inbox"];

async function goTo(page, view) {
  await page.getByRole("navigation").getByRole("link", { name: view }).click();
  await page.getByRole("heading", { level: 1, name: view }).waitFor();
  await page.getByText("Loading contacts...").waitFor({ state: "hidden" });
}

/** What production would bill for each of these in turn, in one tab. */
export async function countReads(page, suite, viewChanges) {
  const meter = await meterFirestore(page, suite);
  async function count(act) {
    const before = meter.billedReads();
    await act();
    return (await meter.readsOnceQuiet()) - before;
  }
  const search = (query) => async () => {
    await goWithin(page, query);
    await page.getByRole("status").filter({ hasText: RESULT_COUNT }).waitFor();
  };

  const figures = {
    "reads on opening": await count(async () => {
      await open(page);
      await page.getByText(/^[\d,]+ new$/).waitFor();
      await page.getByText("Live", { exact: true }).waitFor();
    }),
    "of which in functions": meter.functionReads(),
    listeners: meter.openListeners(),
    "reads for a first search": await count(search(SEARCH)),
    "reads for a text search": await count(search(TEXT_SEARCH)),
    "reads for Insights": await count(async () => {
      await goTo(page, "Insights");
      await page.getByText("Median time to handle").waitFor();
    }),
  };
  if (viewChanges === 0) return figures;
  for (let change = 0; change < viewChanges; change++) await goTo(page, VIEWS[change % VIEWS.length]);
  await goTo(page, "Inbox");
  await pause(SETTLING_MS);
  return { ...figures, "listeners left behind": meter.openListeners() - figures.listeners };
}
