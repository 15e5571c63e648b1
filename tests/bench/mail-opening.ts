import { setTimeout as pause } from "node:timers/promises";
import { getFirestore } from "firebase-admin/firestore";
import { buildWholeIndex } from "../../functions/src/search/build";
import { addEntry } from "../../functions/src/store/history";
import { withoutTriggers } from "../../scripts/emulators/triggers";
import { seedMessages } from "../../scripts/sample/seed";
import { storeMessages } from "../support/store";
import { meterFirestore } from "./firestore-meter";
import { judge, median, withAdminPage } from "./measure";

const ROUNDS = 7;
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

export async function measureOpening(layout, admin) {
  const lengths = [2, 200];
  const messages = await withoutTriggers(layout, async () => {
    await seedMessages(1_000, [admin]);
    const stored = await storeMessages({ isRead: true }, { isRead: true });
    const batch = getFirestore().batch();
    for (const [side, length] of lengths.entries())
      for (let index = 0; index < length; index++)
        addEntry(
          batch,
          stored[side].id,
          anEntry(index, index === length - 1, { id: admin.id, name: admin.name }),
        );
    await batch.commit();
    await buildWholeIndex();
    return stored;
  });

  async function openInbox(page) {
    await page.goto("/dashboard");
    await page.locator("[data-message]").first().waitFor();
    await pause(1_000);
  }

  const times = lengths.map(() => []);
  await withAdminPage(layout, admin, async (page) => {
    for (let round = 0; round < ROUNDS; round++) {
      for (const side of round % 2 ? [1, 0] : [0, 1]) {
        // Anew each time, so that nothing of the conversation is cached.
        await openInbox(page);
        times[side].push(await untilOpen(page, messages[side].id));
      }
    }
  });
  const [short, long] = times.map((each) => Math.round(median(each)));
  judge(
    `a conversation of 200 entries opens in ${long} ms, and one of 2 in ${short} ms`,
    long <= 2 * short,
    "at most twice",
  );

  const reads = await withAdminPage(
    layout,
    admin,
    async (page) => {
      const meter = await meterFirestore(page, layout);
      await openInbox(page);
      await page.getByText("Live", { exact: true }).waitFor();
      return meter.readsOnceQuiet();
    },
    { bypassCSP: true },
  );
  judge(`${reads} reads on opening the inbox, at 1,000 messages`, reads < 100, "under 100");
}
