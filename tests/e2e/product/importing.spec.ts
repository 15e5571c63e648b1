import { readFileSync } from "node:fs";
import { updateSettings } from "../../../functions/src/store/settings";
import { storedMessages } from "../../support/store";
import { expectAccessible } from "../accessibility";
import { button, expectCards, openDashboard, panelLink, toasts } from "./dashboard";
import { expect, test } from "./fixtures";

const FILE = `Old enquiries;;;
Name;E-mail;Wann;Message
Zoë Weiß;zoe@example.com;3/4/2024 9:05:00;"Fibre; €500"
Bo Lee;bo@example;3/5/2024 9:05:00;Racks
`;

const choose = (page, buffer) =>
  page.getByLabel("Choose a CSV file").setInputFiles({ name: "old.csv", mimeType: "text/csv", buffer });
const inWindows1252 = (text) => Buffer.from(text.replace("€", "\x80"), "latin1");

async function downloaded(page, name) {
  const download = page.waitForEvent("download");
  await button(page, name).click();
  return readFileSync(await (await download).path());
}

test("an admin imports a file, is asked what it leaves open, finds its messages, and takes it back", async ({
  page,
  admin,
}) => {
  await updateSettings({ retentionDays: 30 });
  await openDashboard(page, admin, "/dashboard/settings#import");
  await choose(page, Buffer.from("PK\x03\x04\0\0"));
  await expect(page.getByRole("alert")).toContainText("This is not a CSV file");

  await choose(page, inWindows1252(FILE));
  await expect(page.getByText("No column is known to be the date")).toBeVisible();
  await page.getByLabel("Wann").selectOption("Date");
  await expect(button(page, "Import 2 rows")).toBeDisabled();
  await page.getByLabel("Which comes first in 3/4/2024").selectOption("The day");
  await expect(page.getByRole("region", { name: "Preview" })).toContainText(
    /Zoë Weiß\s*April 3, 2024.*Fibre; €500/,
  );
  await expect(page.getByText("tonight it would erase 2 rows")).toBeVisible();
  await expectAccessible(page);

  await button(page, "Import 2 rows").dblclick();
  await expect(page.getByText("1 message imported, and 1 row left out")).toBeVisible();
  expect(String(await downloaded(page, "Download the rows left out"))).toContain(
    '4,"Email is invalid","Bo Lee"',
  );
  await page.getByRole("link", { name: "See them" }).click();
  await page.getByRole("searchbox").fill("zoe");
  await expectCards(page, ["Zoë Weiß"]);

  const exported = await downloaded(page, "Export");
  await panelLink(page, "Settings").click();
  await choose(page, exported);
  await button(page, "Import 1 row").click();
  await expect(page.getByRole("list", { name: "Rows left out" })).toContainText("It is here already");

  await button(page, "Take back old.csv").click();
  await button(page, "Take back").click();
  await expect(toasts(page)).toContainText("1 message taken back");
  expect(await storedMessages()).toEqual([]);
});
