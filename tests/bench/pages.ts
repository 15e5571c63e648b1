import { parseArgs } from "node:util";
import { chromium } from "@playwright/test";
import { testLayout } from "../../scripts/emulators/layout";
import { ensureChromium, QUIET_CHROMIUM_FLAGS } from "../../scripts/setup/chromium";
import { PHONE, weighPage } from "../e2e/page-weight";
import { publicPaths } from "../e2e/site/public-paths";
import { printMachine } from "./measure";
import { audit } from "./pages-lighthouse";
import { interleaved, printSides, withSides } from "./sides";

const TIMED_PATHS = ["/", "/solutions/datacenter", "/cources/cloud", "/contact"];
const UNTIMED = ["accessibility", "best-practices", "seo"];

const { values, positionals } = parseArgs({
  options: {
    all: { type: "boolean" },
    origin: { type: "string" },
    against: { type: "string" },
    rounds: { type: "string", default: "3" },
  },
  allowPositionals: true,
});
const launchOptions = { executablePath: await ensureChromium(), args: QUIET_CHROMIUM_FLAGS };
// No emulator takes this port, which leaves it for the browser's debugger.
const port = testLayout().ports.hotReload;

const scores = ({ categories }) =>
  Object.fromEntries(Object.values(categories).map(({ id, score }) => [id, Math.round(score * 100)]));

async function sizes(url) {
  const browser = await chromium.launch(launchOptions);
  const { script, total } = await weighPage(await browser.newPage(PHONE), url).finally(() => browser.close());
  return { "JS kB": Number(script.toFixed(1)), "all kB": Number(total.toFixed(1)) };
}

async function timedRow(url) {
  const report = await audit(url, launchOptions, { port, onlyCategories: ["performance", ...UNTIMED] });
  const metric = (name) => report.audits[name].numericValue;
  return {
    ...scores(report),
    "LCP ms": Math.round(metric("largest-contentful-paint")),
    "TBT ms": Math.round(metric("total-blocking-time")),
    CLS: Number(metric("cumulative-layout-shift").toFixed(4)),
  };
}

const untimedRow = async (url) => scores(await audit(url, launchOptions, { port, onlyCategories: UNTIMED }));

async function measureSites(sites) {
  const paths = positionals.length > 0 ? positionals : values.all ? publicPaths : TIMED_PATHS;
  // The untimed scores are the same each time.
  const [measure, rounds] = values.all ? [untimedRow, 1] : [timedRow, Number(values.rounds)];
  printMachine();

  for (const path of paths) {
    const rows = await interleaved(sites, rounds, ({ origin }) => measure(origin + path));
    const weights = await interleaved(sites, 1, ({ origin }) => sizes(origin + path));
    printSides(
      path,
      rows.map((row, side) => ({ ...row, ...weights[side] })),
    );
  }
}

if (values.origin) await measureSites([{ origin: values.origin }]);
else await withSides({ against: values.against, only: ["hosting"] }, measureSites);
