import { chromium } from "@playwright/test";
import lighthouse from "lighthouse";
import { median } from "./measure";

/** One Lighthouse run with its default settings (a phone on slow 4G), in a browser of its own. */
export async function audit(url, launchOptions, { port, onlyCategories }) {
  const args = [...launchOptions.args, `--remote-debugging-port=${port}`];
  const browser = await chromium.launch({ ...launchOptions, args });
  try {
    const { lhr } = await lighthouse(url, { port, onlyCategories, logLevel: "error" });
    if (lhr.runtimeError) throw new Error(`${url}: ${lhr.runtimeError.message}`);
    return lhr;
  } finally {
    await browser.close();
  }
}

export const medianScore = (runs, category) =>
  Math.round(median(runs.map(({ categories }) => categories[category].score)) * 100);

export const medianMetric = (runs, metric) => median(runs.map(({ audits }) => audits[metric].numericValue));
