import { setTimeout as pause } from "node:timers/promises";
import { meterFirestore } from "./firestore-meter";
import { judge, withAdminPage } from "./measure";
import { compareSides, interleaved, openDatabase, seed } from "./sides";

const LENGTHS = [2, 200];
const WORDS = "We have fourteen depots, and would like to compare the two designs before March. ".repeat(5);

function anEntry(index, isLast, by) {
  const text = isLast ? "The latest words" : WORDS;
  const entry = {
    id: `entry-${index}`,
    at: new Date(Date.now() - 1e6 + index * 1_000).toISOString(),
    by,
    text,
    files: [],
  };
  const delivery = { state: "sent", attempts: 1, dueAt: null, changedAt: entry.at, detail: null };
  if (index % 2 === 0)
    return { ...entry, kind: "reply", to: "ana@example.com", cc: [], signature: "", delivery };
  const mail = {
    from: { name: "Ana Ruiz", address: "ana@example.com" },
    others: [],
    subject: "Depots",
    mailId: null,
    digest: entry.id,
  };
  return {
    ...entry,
    kind: "mail",
    text: `${text}\n> ${WORDS}`,
    mail: { ...mail, origin: "person", isVerified: true, quoteStart: text.length, problem: null },
  };
}

/** Milliseconds from the click until the frame with the latest words has been drawn. */
function untilOpen(page, id) {
  return page.evaluate(async (messageId) => {
    const start = performance.now();
    document.querySelector(`[data-message="${messageId}"] a`).click();
    while (!document.querySelector("[data-details]")?.textContent.includes("The latest words"))
      await new Promise(requestAnimationFrame);
    await new Promise((drawn) => setTimeout(drawn));
    return performance.now() - start;
  }, id);
}

async function storeConversations(side) {
  const messages = await side.call(
    "tests/support/store.ts",
    "storeMessages",
    { isRead: true },
    { isRead: true },
  );
  const db = openDatabase(side);
  const batch = db.batch();
  const by = { id: side.admin.id, name: side.admin.name };
  for (const [place, length] of LENGTHS.entries()) {
    for (let index = 0; index < length; index++) {
      const { id, ...entry } = anEntry(index, index === length - 1, by);
      batch.create(db.doc(`messages/${messages[place].id}/history/${id}`), entry);
    }
  }
  await batch.commit();
  await seed(side, 1_000);
  return { ...side, ids: messages.map(({ id }) => id) };
}

async function openInbox(page) {
  await page.goto("/dashboard");
  await page.getByText("Live", { exact: true }).waitFor();
  await pause(1_000);
}

const figureName = (length) => `${length} entries open, ms`;

async function timeOpening(page, ids) {
  const figures = {};
  // The first opening in a browser also compiles the code, and is not counted.
  for (const place of [0, ...LENGTHS.keys()]) {
    // Anew each time, so that nothing of the conversation is cached.
    await openInbox(page);
    figures[figureName(LENGTHS[place])] = Math.round(await untilOpen(page, ids[place]));
  }
  return figures;
}

export async function measureOpening(workers, rounds) {
  const sides = await Promise.all(workers.map(storeConversations));
  const figures = await interleaved(sides, rounds, (side) =>
    withAdminPage(side, (page) => timeOpening(page, side.ids)),
  );
  compareSides("Opening a conversation", figures);
  const [short, long] = LENGTHS.map((length) => figures[0][figureName(length)]);
  judge(`200 entries open in ${long} ms, and 2 in ${short} ms`, long <= 2 * short, "at most twice");

  async function countReads(page) {
    const meter = await meterFirestore(page, sides[0]);
    await openInbox(page);
    return meter.readsOnceQuiet();
  }
  const reads = await withAdminPage(sides[0], countReads, { bypassCSP: true });
  judge(`${reads} reads on opening the inbox, at 1,000 messages`, reads < 100, "under 100");
}
