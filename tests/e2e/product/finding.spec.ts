import { readFileSync } from "node:fs";
import { parse } from "csv-parse/sync";
import { HOUR } from "../../../functions/src/contract/durations";
import { storeMessages } from "../../support/store";
import { expectAccessible } from "../accessibility";
import {
  button,
  card,
  cards,
  details,
  expectCards,
  from,
  openCard,
  openDashboard,
  panelLink,
  toasts,
} from "./dashboard";
import { expect, test } from "./fixtures";

const search = (page, text) => page.getByRole("searchbox").fill(text);

test("views and filters live in the address, so that Back and a reload keep them", async ({
  page,
  admin,
}) => {
  await storeMessages(
    from("Ana Ruiz", { ownerId: admin.id, followUpOn: "2999-01-01" }),
    from("Ben Okoro", { isRead: true, topic: "Cloud Computing" }),
    from("Chen Wei", { status: "handled", followUpOn: "2020-01-01" }),
  );
  await openDashboard(page, admin);
  await expectCards(page, ["Ana Ruiz", "Ben Okoro"]);
  await expectAccessible(page);

  await panelLink(page, "Mine").click();
  await expectCards(page, ["Ana Ruiz"]);
  await panelLink(page, "Follow up").click();
  await expectCards(page, ["Chen Wei", "Ana Ruiz"]);
  await panelLink(page, "Inbox").click();
  await button(page, "Unread").click();
  await expectCards(page, ["Ana Ruiz"]);
  await page.goBack();
  await page.getByLabel("Filter by topic").selectOption("Cloud Computing");
  await openCard(page, "Ben Okoro");

  await page.reload();
  await expect(details(page)).toContainText("Ben Okoro");
  await page.goBack();
  await expect(details(page)).toBeHidden();
  await expectCards(page, ["Ben Okoro"]);
});

test("search shows progress, then covers every message, and offers the text when nothing matches", async ({
  page,
  admin,
}) => {
  const [ana] = await storeMessages(
    from("Ana Ruiz", { description: "About fibre" }),
    from("José Núñez", { status: "handled" }),
    from("Ben Okoro", { status: "spam", spamReason: "links" }),
  );
  await openDashboard(page, admin);
  const held = new Promise((hold) => page.route("**/api/v1/archive", hold, { times: 1 }));

  await search(page, "jose nunez");
  await expect(page.getByRole("progressbar")).toBeVisible();
  await expect(page.getByText("No results found")).toBeHidden();
  await (await held).continue();
  await expect(card(page, "José Núñez")).toContainText("Handled");

  await search(page, " RUIZ ana");
  await expectCards(page, ["Ana Ruiz"]);
  await search(page, "okoro");
  await expect(page.getByRole("link", { name: "1 more in Spam" })).toBeVisible();
  await search(page, ana.reference.toLowerCase());
  await expectCards(page, ["Ana Ruiz"]);
  await search(page, "fibre");
  await expect(page.getByText("No results found")).toBeVisible();
  await button(page, "Search message text too").click();
  await expectCards(page, ["Ana Ruiz"]);
  await expect(page).toHaveURL(/q=fibre/);
});

test("of 250 messages a few are on screen, and all are counted, exported and handled at once", async ({
  page,
  admin,
}) => {
  const description = `one\ntwo\n${"three ".repeat(100)}.`;
  await storeMessages(...Array(250).fill({ company: "Société Müller", description }), { status: "trash" });
  await openDashboard(page, admin);
  await expect(page).toHaveTitle(/^\(250\)/);
  await expect(cards(page).first()).toBeVisible();
  expect(await cards(page).count()).toBeLessThan(50);

  const download = page.waitForEvent("download");
  await button(page, "Export").click();
  const file = readFileSync(await (await download).path());
  expect(file.subarray(0, 3).toString("hex")).toBe("efbbbf");
  expect(parse(file, { bom: true, columns: true })).toMatchObject(
    Array(250).fill({ Company: "Société Müller", Message: description }),
  );

  await page.getByLabel("Select all 250").check();
  await button(page, "Mark as Handled").click();
  await expect(toasts(page)).toContainText("250 messages marked as handled");
  await expect
    .poll(
      async () =>
        (await (await page.request.get("/api/v1/messages/linklight?status=handled")).json()).results,
    )
    .toBe(250);
});

test("Insights gives its figures as text too", async ({ page, admin }) => {
  const ago = (hours) => new Date(Date.now() - hours * HOUR).toISOString();
  const source = { page: "/cources/cloud", referrer: null, utm: {} };
  await storeMessages(
    from("Ana Ruiz", { topic: "Cloud Computing", source, createdAt: ago(50) }),
    from("Ben Okoro", { status: "handled", createdAt: ago(5), handledAt: ago(2) }),
    from("Chen Wei", { status: "spam", spamReason: "links" }),
  );
  await openDashboard(page, admin, "/dashboard/insights");

  const panel = (name) => page.locator("section", { has: page.getByRole("heading", { name }) });
  await expect(panel("Enquiries per week")).toContainText(/2 since/);
  await expect(panel("Enquiries per week").getByRole("listitem")).toHaveCount(12);
  await expect(panel("By topic")).toContainText("Cloud Computing");
  await expect(panel("By source page")).toContainText("/cources/cloud");
  await expect(panel("Median time to handle")).toContainText("3 h");
  await expect(panel("Oldest waiting")).toContainText("Ana Ruiz");
  await expectAccessible(page);
});
