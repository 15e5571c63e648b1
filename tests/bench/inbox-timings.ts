import { setTimeout as pause } from "node:timers/promises";
import { median, percentile } from "./measure";

export const SEARCH = "?q=ana";
export const TEXT_SEARCH = "?q=firewall&text=1";
const TYPED = "ana ruiz";
/** Longer than the address bar's update waits. */
export const SETTLING_MS = 1_000;

const firstCard = (page) => page.locator("[data-message]").first();

/** Notes when the first frame that shows each of these has been drawn. */
function watchFrames() {
  const SIGNS = {
    cards: () => document.querySelector("[data-message]"),
    marks: () => document.querySelector("[data-message] mark"),
    count: () =>
      [...document.querySelectorAll("[role=status]")].some(({ textContent }) =>
        /\d results?$|No results found/.test(textContent),
      ),
  };
  const watch = (isShown) =>
    new Promise((done) => {
      const observer = new MutationObserver(() => {
        if (!isShown()) return;
        observer.disconnect();
        requestAnimationFrame(() => setTimeout(() => done(performance.now())));
      });
      observer.observe(document, { childList: true, subtree: true, characterData: true });
    });
  window.drawn = Object.fromEntries(Object.entries(SIGNS).map(([name, isShown]) => [name, watch(isShown)]));
}

const drawn = (page, name) => page.evaluate((sign) => window.drawn[sign].then(Math.round), name);

/** Resolves to the milliseconds from the navigation's start. */
export async function open(page, query = "", sign = "cards") {
  await page.addInitScript(watchFrames);
  await page.goto(`/dashboard${query}`);
  return drawn(page, sign);
}

/** As Back does, since the two sides' buttons may differ. Resolves to the time on the page's clock. */
export const goWithin = (page, query) =>
  page.evaluate((search) => {
    const start = Math.round(performance.now());
    history.pushState(history.state, "", search);
    dispatchEvent(new PopStateEvent("popstate"));
    return start;
  }, query);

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
  if (atOnce !== settled)
    throw new Error(`At ${page.url()}, the frame that was timed showed "${atOnce}", and not "${settled}".`);
  return Math.round(elapsed);
}

/** Scrolls 60 px a frame, about as fast as a flung wheel. */
function scrollFrames(page) {
  return page.evaluate(async () => {
    const frames = [];
    let last = await new Promise(requestAnimationFrame);
    while (frames.length < 120) {
      scrollBy({ top: 60, behavior: "instant" });
      const now = await new Promise(requestAnimationFrame);
      frames.push(now - last);
      last = now;
    }
    return frames;
  });
}

/** Unlike a typed search, it has no first cards to look through, so its first results come from the index. */
export const timeLink = async (page) => ({
  "link into a search ms, first results": await open(page, SEARCH, "marks"),
  "link into a search ms, complete": await drawn(page, "count"),
});

export async function timeTextSearch(page) {
  await open(page);
  await pause(SETTLING_MS);
  const start = await goWithin(page, TEXT_SEARCH);
  return {
    "text search ms, first results": (await drawn(page, "marks")) - start,
    "text search ms, complete": (await drawn(page, "count")) - start,
  };
}

export async function timeWorking(page) {
  const firstCards = await open(page);
  await pause(SETTLING_MS);

  await page.getByRole("searchbox").focus();
  const start = await page.evaluate(() => Math.round(performance.now()));
  await page.keyboard.type(TYPED[0]);
  const firstResults = (await drawn(page, "marks")) - start;
  const complete = (await drawn(page, "count")) - start;
  await page.getByText("Live", { exact: true }).waitFor();
  await pause(SETTLING_MS);

  const keystrokes = [];
  const keys = [...TYPED.slice(1), ...Array(TYPED.length - 1).fill("Backspace")];
  for (const key of keys) keystrokes.push(await untilDrawn(page, "input", () => page.keyboard.press(key)));

  const selectAll = await untilDrawn(page, "click", () => page.getByLabel(/^Select all/).click());
  const selectOne = await untilDrawn(page, "click", () => firstCard(page).getByRole("checkbox").click());
  const frames = await scrollFrames(page);

  const devtools = await page.context().newCDPSession(page);
  await devtools.send("HeapProfiler.collectGarbage");
  return {
    "first cards ms": firstCards,
    "search ms, first results": firstResults,
    "search ms, complete": complete,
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
