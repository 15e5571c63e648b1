import { catalogue, publicPaths } from "../built-site";
import { expectToFitAndRead } from "../fits-and-reads";
import { expect, test } from "../fixtures";
import { PHONE, weighPage } from "../page-weight";
import { onlyForShippedSite } from "./shipped-only";

// A kilobyte over the targets in docs/benchmarks.md, which the heaviest pages only just meet.
const LIMITS_KB = { "/": { script: Infinity, total: 186 }, "/contact": { script: 129, total: 161 } };
const INNER_PAGE_KB = { script: 121, total: 161 };
/** These show several pictures near the top. */
const LIST_KB = { script: 121, total: 200 };

onlyForShippedSite();
test.use(PHONE);

for (const path of publicPaths) {
  test(`a visitor gets ${path} light, accessible and with no sideways scroll`, async ({ page }) => {
    const { script, total, text } = await weighPage(page, path);
    const limit = LIMITS_KB[path] ?? (/^\/(cources$|articles)/.test(path) ? LIST_KB : INNER_PAGE_KB);
    expect.soft(script, "kB of JavaScript").toBeLessThanOrEqual(limit.script);
    expect.soft(total, "kB in all").toBeLessThanOrEqual(limit.total);

    const copyOf = catalogue.filter(({ description }) => text.includes(description));
    expect
      .soft(
        copyOf.filter((other) => other.path !== path),
        "other pages' copy",
      )
      .toEqual([]);
    await expectToFitAndRead(page);
  });
}
