import { readFile } from "node:fs/promises";
import { expect, test } from "../fixtures";
import { openPage } from "../open-page";

const dates = (page) => page.locator("#dates").getByRole("heading", { level: 3 });
const REQUEST = "/contact?topic=Cloud+Course&date=2099-01-26&place=Washington%2C+DC";

test("a trainee sees the coming dates with their prices, and takes one into their calendar", async ({
  page,
}) => {
  await openPage(page, "/cources/cloud");
  await expect(dates(page)).toHaveText(["Jan 26–30, 2099", "Feb 23, 2099"]);
  await expect(page.locator("#dates li")).toContainText([/\$2,400.*Few places.*Sample/, /\$1,900\.50.*Full/]);

  const download = page.waitForEvent("download");
  await page.getByRole("link", { name: "Add to calendar" }).click();
  expect(await readFile(await (await download).path(), "utf8")).toContain("DTSTART;VALUE=DATE:20990126");
});

test("a date goes when its first day ends where the company is, without a new build", async ({ page }) => {
  await page.clock.setFixedTime("2099-01-26T23:59-05:00");
  await openPage(page, "/cources/cloud");
  await expect(dates(page)).toHaveCount(2);

  await page.clock.setFixedTime("2099-01-27T00:00-05:00");
  await page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
  await expect(dates(page)).toHaveText(["Feb 23, 2099"]);
  await openPage(page, REQUEST);
  await expect(page.getByText("That date is no longer on offer.")).toBeVisible();
  await expect(page.getByLabel("Topic")).toHaveValue("Cloud Course");

  await page.clock.setFixedTime("2099-03-01");
  await openPage(page, "/cources/cloud");
  await expect(dates(page)).toHaveText(["No public dates yet"]);
});
