import { setTimeout as pause } from "node:timers/promises";
import { parseArgs } from "node:util";
import { withoutTriggers } from "../../scripts/emulators/triggers";
import { seedMessages } from "../../scripts/sample/messages";
import { createAdmin } from "../support/accounts";
import { connect } from "../support/suite";
import { meterFirestore } from "./firestore-meter";
import { judge, median, percentile, printMachine, withAdminPage } from "./measure";
import { mirrorInbox } from "./other-inbox";
import { interleaved, printSides, withSides } from "./sides";

const { values, positionals } = parseArgs({
  options: { against: { type: "string" }, rounds: { type: "string", default: "3" } },
  allowPositionals: true,
});
const SIZES = positionals.length > 0 ? positionals.map(Number) : [1_000, 10_000];
const SIZE_WITH_TARGETS = 10_000;
const VIEWS = ["Mine", "Follow up", "Handled", "Spam", "Trash", "Inbox"];
const TYPED = "ana ruiz";
/** Longer than the badges' recount and the address bar's update wait. */
const SETTLING_MS = 1_000;

const firstCard = (page) => page.locator("[data-message]").first();

/** Looks in every frame. A locator looks only every half second once it has waited a little. */
const untilCounted = (page) =>
  page.waitForFunction(() =>
    [...document.querySelectorAll("[role=status]")].some(({ textContent }) =>
      /\d results?$|No results found/.test(textContent),
    ),
  );

async function goTo(page, view) {
  await page.getByRole("navigation").getByRole("link", { name: view }).click();
  await page.getByRole("heading", { level: 1, name: view }).waitFor();
  await page.getByText("Loading contacts...").waitFor({ state: "hidden" });
}

async function measureListening(page, suite) {
  const meter = await meterFirestore(page, suite);
  await page.goto("/dashboard");
  await firstCard(page).waitFor();
  const unread = await page.getByText(/^[\d,]+ new$/).textContent();
  await pause(SETTLING_MS);
  const opening = {
    unread: Number(unread.replace(/\D/g, "")),
    "documents on opening": meter.documents(),
    "reads on opening": meter.billedReads(),
  };

  const listeners = meter.openListeners();
  for (let count = 0; count < 50; count++) await goTo(page, VIEWS[count % VIEWS.length]);
  await goTo(page, "Inbox");
  await pause(SETTLING_MS);
  return { ...opening, listeners, "listeners after 50 views": meter.openListeners() };
}

/** Milliseconds from an input event to the end of the next frame, which must already show the final result. */
async function untilDrawn(page, eventName, act) {
  const watch = await page.evaluateHandle((name) => {
    const shown = () =>
      [...document.querySelectorAll("main [role=status], main h2")].map((each) => each.textContent).join();
    const drawn = new Promise((done) => {
      const measure = ({ timeStamp }) =>
        requestAnimationFrame(() => setTimeout(() => done([performance.now() - timeStamp, shown()])));
      addEventListener(name, measure, { once: true, capture: true });
    });
    return { drawn, shown };
  }, eventName);
  await act();
  await pause(SETTLING_MS / 2);
  const [elapsed, atOnce, settled] = await watch.evaluate(async ({ drawn, shown }) => [
    ...(await drawn),
    shown(),
  ]);
  if (atOnce !== settled) throw new Error("The result came after the frame that was timed.");
  return Math.round(elapsed);
}

/** Scrolls 60 px a frame, about as fast as a flung wheel. */
function scrollFrames(page) {
  return page.evaluate(async () => {
    const frames = [];
    let last = await new Promise(requestAnimationFrame);
    while (frames.length < 300) {
      scrollBy({ top: 60, behavior: "instant" });
      const now = await new Promise(requestAnimationFrame);
      frames.push(now - last);
      last = now;
    }
    return frames;
  });
}

/** Milliseconds from the navigation's start until the frame with the first cards has been drawn. */
async function untilFirstCards(page) {
  await page.addInitScript(() => {
    window.firstCardsAt = new Promise((done) => {
      const observer = new MutationObserver(() => {
        if (!document.querySelector("[data-message]")) return;
        observer.disconnect();
        requestAnimationFrame(() => setTimeout(() => done(performance.now())));
      });
      observer.observe(document, { childList: true, subtree: true });
    });
  });
  await page.goto("/dashboard");
  return Math.round(await page.evaluate(() => window.firstCardsAt));
}

async function measureWorking(page) {
  const firstCards = await untilFirstCards(page);
  await pause(SETTLING_MS);

  await page.getByRole("searchbox").focus();
  const start = performance.now();
  await page.keyboard.type(TYPED[0]);
  await untilCounted(page);
  const firstSearch = Math.round(performance.now() - start);
  await pause(SETTLING_MS);

  const keystrokes = [];
  const keys = [...TYPED.slice(1), ...Array(TYPED.length - 1).fill("Backspace")];
  for (const key of [...keys, ...keys])
    keystrokes.push(await untilDrawn(page, "input", () => page.keyboard.press(key)));

  const selectAll = await untilDrawn(page, "click", () => page.getByLabel(/^Select all/).click());
  const selectOne = await untilDrawn(page, "click", () => firstCard(page).getByRole("checkbox").click());
  const frames = await scrollFrames(page);

  const devtools = await page.context().newCDPSession(page);
  await devtools.send("HeapProfiler.collectGarbage");
  return {
    "first cards ms": firstCards,
    "first search ms": firstSearch,
    "keystroke ms, median": median(keystrokes),
    "keystroke ms, slowest": Math.max(...keystrokes),
    "select all ms": selectAll,
    "select one ms": selectOne,
    "scroll frame ms, median": Math.round(median(frames)),
    "scroll frame ms, 95th percentile": Math.round(percentile(frames, 0.95)),
    elements: await page.locator("*").count(),
    "heap MB": Math.round((await devtools.send("Runtime.getHeapUsage")).usedSize / 1e6),
  };
}

function judgeAll(size, row) {
  const atMost = (name, limit) =>
    judge(`${size}: ${name} ${row[name]}`, row[name] <= limit, `at most ${limit}`);
  atMost("reads on opening", 99);
  atMost("listeners after 50 views", row.listeners);
  if (size !== SIZE_WITH_TARGETS) return;
  atMost("first search ms", 4_000);
  atMost("keystroke ms, slowest", 50);
  atMost("heap MB", 150);
}

await withSides({ against: values.against }, async (sides) => {
  const [own, other] = sides;
  connect();
  printMachine();
  const admin = await createAdmin();
  const seedOther = other && (await mirrorInbox(other, admin));

  for (const [index, size] of SIZES.entries()) {
    console.log(`Measuring ${size} messages…`);
    const stored = SIZES[index - 1] ?? 0;
    await withoutTriggers(own, () => seedMessages(size - stored, admin.id));
    if (other) await withoutTriggers(other, () => seedOther(stored, size));

    // First, which also warms each side's functions.
    const listening = await interleaved(sides, 1, (side) =>
      withAdminPage(side, admin, (page) => measureListening(page, side), { bypassCSP: true }),
    );
    const working = await interleaved(sides, Number(values.rounds), (side) =>
      withAdminPage(side, admin, measureWorking),
    );
    const rows = listening.map((row, side) => ({ ...row, ...working[side] }));
    printSides(`${size} messages`, rows);
    judgeAll(size, rows[0]);
  }
});
