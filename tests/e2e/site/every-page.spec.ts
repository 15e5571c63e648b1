import { catalogue } from "../../../web/src/content/catalogue";
import { expectAccessible } from "../accessibility";
import { expect, test } from "../fixtures";
import { brokenWords } from "./broken-words";
import { PHONE, weighPage } from "./page-weight";
import { publicPaths } from "./public-paths";

const HOME_KB = { script: Infinity, total: 260 };
const INNER_PAGE_KB = { script: 140, total: 200 };
// The narrowest screen of each layout.
const WIDTHS = [1200, 1024, 768, 320];

test.use(PHONE);

async function expectLight(page, path) {
  const { script, total, urls, text } = await weighPage(page, path);
  const budget = path === "/" ? HOME_KB : INNER_PAGE_KB;
  expect.soft(script, "kB of JavaScript").toBeLessThanOrEqual(budget.script);
  expect.soft(total, "kB in all").toBeLessThanOrEqual(budget.total);
  expect.soft(text.includes("@firebase/app"), "loads the Firebase SDK").toBe(false);

  const calls = urls.filter((url) => url.includes("/api/"));
  expect.soft(calls, "function calls").toEqual([]);

  const copyOf = catalogue.filter(({ description }) => text.includes(description)).map((each) => each.path);
  const ownPage = catalogue.map((each) => each.path).filter((each) => each === path);
  expect.soft(copyOf, "pages whose copy was downloaded").toEqual(ownPage);
}

async function expectToFit(page, width) {
  await page.setViewportSize({ width, height: 800 });
  const pageWidth = () => page.evaluate(() => document.documentElement.scrollWidth);
  await expect.poll(pageWidth, `no sideways scroll at ${width} px`).toBe(width);
}

for (const path of publicPaths) {
  test(`a visitor gets ${path} light, accessible and with no sideways scroll`, async ({ page }) => {
    await expectLight(page, path);
    await expect(page.locator("img:not([src])"), "pictures with no file").toHaveCount(0);

    // Holds the carousel still while it is measured.
    await page.emulateMedia({ reducedMotion: "reduce" });
    for (const width of WIDTHS) await expectToFit(page, width);
    expect(await brokenWords(page), "words broken at the narrowest width").toEqual([]);
    await expectAccessible(page);
  });
}
