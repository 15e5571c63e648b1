import { FieldValue } from "firebase-admin/firestore";
import { FORMAT } from "../../../functions/src/contract/stored-message";
import { buildWholeIndex } from "../../../functions/src/search/build";
import { collections } from "../../../functions/src/store/collections";
import { storeMessages } from "../../support/store";
import { button, card, details, expectCards, from, noteField, openCard, openDashboard } from "./dashboard";
import { expect, test } from "./fixtures";

const rewrite = ({ id }, fields) =>
  collections
    .messages()
    .doc(id)
    .update({ ...fields, updatedAt: FieldValue.serverTimestamp() });

test("a search shows the index's results at once, and is complete only with the recent changes", async ({
  page,
  admin,
}) => {
  await storeMessages(from("Ana Ruiz", { status: "handled" }));
  await buildWholeIndex();
  await storeMessages(from("Ben Ruiz", { status: "handled" }));
  const check = new Promise((hold) => page.route("**/inbox/changes?*", hold, { times: 1 }));
  await openDashboard(page, admin);

  await page.getByRole("searchbox").fill("ruiz");
  await expectCards(page, ["Ana Ruiz"]);
  await expect(page.getByText("Searching all messages...")).toBeVisible();
  await page.getByRole("searchbox").fill("ben");
  await expect(page.getByRole("progressbar", { name: "Messages loaded" })).toBeVisible();

  await (await check).continue();
  await expectCards(page, ["Ben Ruiz"]);
  await expect(page.getByText("1 result")).toBeVisible();
});

test("during a deploy an older document comes through the API, and a newer one asks for a reload", async ({
  page,
  admin,
}) => {
  const [ana, ben] = await storeMessages(from("Ana Ruiz"), from("Ben Okoro"));
  await openDashboard(page, admin, "/dashboard?q=okoro");
  await expectCards(page, ["Ben Okoro"]);
  await rewrite(ben, { format: 6, status: "spam", spamReason: "flood", spamDetail: "blocked" });
  await page.getByRole("link", { name: "1 more in Spam" }).click();
  await expect(card(page, "Ben Okoro")).toContainText("Blocked sender");

  await (await noteField(await openCard(page, "Ben Okoro"))).fill("Half a thought");
  await button(details(page), "Close").click();
  await rewrite(ana, { format: FORMAT + 1 });
  const banner = page.getByRole("alert").filter({ hasText: "The site has been updated." });
  await button(banner, "Reload").click();
  await expect(banner).toBeHidden();
  await expect((await openCard(page, "Ben Okoro")).getByLabel("Add a note")).toHaveValue("Half a thought");
});
