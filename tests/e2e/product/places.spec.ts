import { readFileSync } from "node:fs";
import { parse } from "csv-parse/sync";
import { readSheet } from "read-excel-file/node";
import { anEnquiry } from "../../support/an-enquiry";
import { storedMessages } from "../../support/store";
import { field, fillIn } from "./contact-page";
import { button, expectCards, openCard, openDashboard } from "./dashboard";
import { expect, test } from "./fixtures";

const PLACES = {
  topic: "Cloud Course",
  courseDate: "2099-01-26",
  coursePlace: "Washington, DC",
  coursePeople: 3,
};

const requestPlaces = (page) => page.locator("#dates").getByRole("link", { name: "Request places" });

async function sendRequest(page) {
  await fillIn(page, anEnquiry());
  await page.getByRole("textbox", { name: "Number of people" }).fill("3");
  await field(page, "Email").press("Enter");
  await expect.poll(storedMessages).toMatchObject([PLACES]);
}

test("a trainee requests places, and the admin filters by the date and exports the list as CSV and as a workbook", async ({
  page,
  admin,
  arrive,
}) => {
  await page.goto("/cources/cloud");
  await page.getByRole("link", { name: "Join waiting list" }).click();
  await expect(page.getByRole("form", { name: "Join the waiting list" })).toContainText("Feb 23, 2099");
  await page.getByRole("link", { name: "Change" }).click();
  await requestPlaces(page).click();
  await expect(page.getByRole("form", { name: "Request places" })).toBeVisible();
  await sendRequest(page);
  await arrive({ firstName: "Bo", email: "bo@example.com" });

  await openDashboard(page, admin);
  await page.getByLabel("Filter by course date").selectOption("2099-01-26");
  await expectCards(page, ["Ana Ruiz"]);
  const download = page.waitForEvent("download");
  await button(page, "Export").click();
  expect(parse(readFileSync(await (await download).path()), { bom: true, columns: true })).toMatchObject([
    { "Course date": "2099-01-26", "Course place": "Washington, DC", People: "3" },
  ]);
  await button(page, "Other formats").click();
  const workbook = page.waitForEvent("download");
  await page.getByRole("menuitem", { name: "Excel (.xlsx)" }).click();
  const [, row] = await readSheet(readFileSync(await (await workbook).path()));
  expect(row.slice(2, 5)).toEqual(["Ana", "Ruiz", "Sample Freight"]);
  await expect(await openCard(page, "Ana Ruiz")).toContainText("3 places");
});
