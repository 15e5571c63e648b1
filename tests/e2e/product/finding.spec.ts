import { readFileSync } from "node:fs";
import { parse } from "csv-parse/sync";
import { addNote } from "../../../functions/src/messages/change";
import { eraseMessage } from "../../../functions/src/erasure/messages";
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
    from("Ben Okoro", { isRead: true, topic: "Cabling" }),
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
  await page.getByLabel("Filter by topic").selectOption("Cabling");
  await openCard(page, "Ben Okoro");

  await page.reload();
  await expect(details(page)).toContainText("Ben Okoro");
  await page.goBack();
  await expect(details(page)).toBeHidden();
  await expectCards(page, ["Ben Okoro"]);

  await page.getByLabel("Filter by period").selectOption("Choose the days…");
  await expect(page.getByLabel("First day")).toBeVisible();
  await expectAccessible(page);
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
  const held = new Promise((hold) => page.route("**/inbox/index?*", hold, { times: 1 }));
  await openDashboard(page, admin);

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

test("a match in the text shows its line, and an open search follows notes, arrivals and erasures", async ({
  page,
  admin,
  arrive,
}) => {
  const [ana, ben] = await storeMessages(
    from("Ana Müller", { description: `${"Some words first. ".repeat(20)}\nThe Fire<b>wall is old` }),
    from("Ben Okoro", { status: "handled" }),
  );
  await openDashboard(page, admin, "/dashboard?q=mueller");
  await expect(page.locator("mark")).toHaveText(["Müller"]);
  await search(page, "fire<b>wall");
  await button(page, "Search message text too").click();
  await expect(card(page, "Ana Müller")).toContainText("The Fire<b>wall is old");
  await expect(page.locator("mark")).toHaveText(["Fire<b>wall"]);
  await expectAccessible(page);

  await addNote(ben.id, admin, "Wants a fire<b>wall too");
  await expect(card(page, "Ben Okoro")).toContainText("Wants a fire<b>wall too");
  await eraseMessage(ana.id, { id: admin.id, name: admin.name });
  await arrive(from("Chen Wei", { description: "A fire<b>wall, please" }));
  await expect(page.getByText("2 results")).toBeVisible();
  await expect(card(page, "Ana Müller")).toBeHidden();
});
