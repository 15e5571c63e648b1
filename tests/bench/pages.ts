import { parseArgs } from "node:util";
import { chromium } from "@playwright/test";
import { testLayout } from "../../scripts/emulators/layout";
import { withTestSuite } from "../../scripts/emulators/test-suite";
import { ensureChromium, QUIET_CHROMIUM_FLAGS } from "../../scripts/setup/chromium";
import { PHONE, weighPage } from "../e2e/site/page-weight";
import { publicPaths } from "../e2e/site/public-paths";
import { printMachine } from "./measure";
import { audit, medianMetric, medianScore } from "./pages-lighthouse";

const TIMED_PATHS = ["/", "/solutions/datacenter", "/cources/cloud", "/contact"];
const RUNS = 3;
const UNTIMED = ["accessibility", "best-practices", "seo"];

const { values, positionals } = parseArgs({
  options: { all: { type: "boolean" }, origin: { type: "string" } },
  allowPositionals: true,
});
const launchOptions = { executablePath: await ensureChromium(), args: QUIET_CHROMIUM_FLAGS };
// No emulator takes this port, which leaves it for the browser's debugger.
const port = testLayout().ports.hotReload;

const scores = (runs, categories) => Object.fromEntries(categories.map((id) => [id, medianScore(runs, id)]));

async function sizes(url) {
  const browser = await chromium.launch(launchOptions);
  const { script, total } = await weighPage(await browser.newPage(PHONE), url).finally(() => browser.close());
  return { "JS kB": Number(script.toFixed(1)), "all kB": Number(total.toFixed(1)) };
}

async function timedRow(url) {
  const categories = ["performance", ...UNTIMED];
  const runs = [];
  while (runs.length < RUNS) runs.push(await audit(url, launchOptions, { port, onlyCategories: categories }));
  return {
    ...scores(runs, categories),
    "LCP ms": Math.round(medianMetric(runs, "largest-contentful-paint")),
    "TBT ms": Math.round(medianMetric(runs, "total-blocking-time")),
    CLS: Number(medianMetric(runs, "cumulative-layout-shift").toFixed(4)),
  };
}

/** These scores do not depend on timing, so one run is enough. */
async function untimedRow(url) {
  return scores([await audit(url, launchOptions, { port, onlyCategories: UNTIMED })], UNTIMED);
}

async function measureSite(origin) {
  const paths = positionals.length > 0 ? positionals : values.all ? publicPaths : TIMED_PATHS;
  const measure = values.all ? untimedRow : timedRow;
  printMachine();

  const rows = {};
  for (const path of paths) {
    console.log(`Measuring ${path}…`);
    rows[path] = { ...(await measure(origin + path)), ...(await sizes(origin + path)) };
  }
  console.table(rows);
}

if (values.origin) await measureSite(values.origin);
else await withTestSuite(({ origin }) => measureSite(origin), { only: ["hosting"] });
