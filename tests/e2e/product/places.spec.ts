import { readFileSync } from "node:fs";
import { parse } from "csv-parse/sync";
import { anEnquiry } from "../../support/an-enquiry";
import { storedMessages } from "../../support/store";
import { field, fillIn, untilScripted } from "./contact-page";
import { button, expectCards, openCard, openDashboard } from "./dashboard";
import { expect, test } from "./fixtures";

const PLACES = {
  topic: "Cloud Course",
  courseDate: "2099-01-26",
  coursePlace: "Washington, DC",
  coursePeople: 3,
};

async function openRequest(page) {
  await page.goto("/cources/cloud");
  await page.locator("#dates").getByRole("link", { name: "Request places" }).click();
}

async function sendRequest(page) {
  await fillIn(page, anEnquiry());
  await page.getByRole("textbox", { name: "Number of people" }).fill("3");
  await field(page, "Email").press("Enter");
  await expect.poll(storedMessages).toMatchObject([PLACES]);
}

test("a trainee requests places, and the admin filters by the date and exports the list", async ({
  page,
  admin,
  arrive,
}) => {
  await openRequest(page);
  await untilScripted(page);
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
  await expect(await openCard(page, "Ana Ruiz")).toContainText("3 places");
});

test("a trainee without JavaScript requests places too", async ({ anotherBrowser }) => {
  const page = await anotherBrowser({ javaScriptEnabled: false });
  await openRequest(page);
  await sendRequest(page);
});

test("a trainee who changes their date, or reloads, keeps the number of people", async ({ page }) => {
  await openRequest(page);
  await untilScripted(page);
  const people = page.getByRole("textbox", { name: "Number of people" });
  await page.getByRole("button", { name: "One fewer" }).click();
  await page.getByRole("button", { name: "One more" }).dblclick();
  await expect(people).toHaveValue("3");
  await page.reload();
  await expect(people).toHaveValue("3");

  await page.getByRole("link", { name: "Change" }).click();
  await page.getByRole("link", { name: "Join waiting list" }).click();
  await expect(page.getByRole("form", { name: "Join the waiting list" })).toContainText("Feb 23, 2099");
  await expect(people).toHaveValue("3");
});
