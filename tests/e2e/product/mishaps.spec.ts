import { historyOf } from "../../../functions/src/store/collections";
import { storedMessages, storeMessages } from "../../support/store";
import { button, details, expectCards, from, openCard, openDashboard, toasts } from "./dashboard";
import { expect, test } from "./fixtures";

const REFUSAL = { status: 400, json: { status: "fail", message: "Refused" } };

/** Resolves to the next such call, which waits until it is let through. */
const holdNext = (page, path) => new Promise((hold) => page.route(`**/api/v1${path}`, hold, { times: 1 }));

const countOf = async (status) => (await storedMessages()).filter((each) => each.status === status).length;

test("Cancel stops a run of erasures", async ({ page, admin }) => {
  await storeMessages(...Array(3).fill({ status: "trash" }));
  await openDashboard(page, admin, "/dashboard?view=trash");
  await page.getByLabel("Select all 3").check();
  await button(page, "Delete for good").click();
  const held = holdNext(page, "/messages/*");
  await button(page.getByRole("alertdialog"), "Delete for good").click();
  const first = await held;
  await button(page, "Cancel").click();
  await first.continue();

  await expect(toasts(page)).toContainText("1 message erased");
  expect(await countOf("trash")).toBe(2);
});

test("a bulk change that fails halfway says so, and its stored part can be undone", async ({
  page,
  admin,
}) => {
  await storeMessages(...Array(120).fill({}));
  await openDashboard(page, admin);
  await page.getByRole("searchbox").fill("ana");
  await page.route("**/api/v1/messages", (route) =>
    route.request().postDataJSON().ids.length === 20 ? route.fulfill(REFUSAL) : route.continue(),
  );
  await page.getByLabel("Select all 120").check();
  await button(page, "Mark as Handled").click();

  await expect(toasts(page)).toContainText("20 messages left unchanged.");
  await expect(toasts(page)).toContainText("100 messages marked as handled");
  expect(await countOf("handled")).toBe(100);
  await button(toasts(page), "Undo").click();
  await expect.poll(() => countOf("handled")).toBe(0);
});

test("a held key acts once, and Logout waits for the changes on their way", async ({ page, admin }) => {
  await storeMessages(from("Ana Ruiz"), from("Ben Okoro"), from("Chen Wei"));
  await openDashboard(page, admin);
  await expectCards(page, ["Ana Ruiz", "Ben Okoro", "Chen Wei"]);
  const held = holdNext(page, "/messages");

  await page.keyboard.type("je");
  await expectCards(page, ["Ben Okoro", "Chen Wei"]);
  await page.keyboard.down("e");
  await expectCards(page, ["Chen Wei"]);
  await page.keyboard.down("e");
  await page.keyboard.up("e");
  await button(page, "Logout").click();
  await (await held).continue();

  await expect(page).toHaveURL("/login");
  expect(await countOf("handled")).toBe(2);
});

test("a note that seems to fail after its dialog closed is reported, and stored once", async ({
  page,
  admin,
}) => {
  const [{ id }] = await storeMessages(from("Ana Ruiz", { isRead: true }));
  await openDashboard(page, admin);
  const note = (await openCard(page, "Ana Ruiz")).getByLabel("Add a note");
  const held = holdNext(page, "/messages/*/notes");
  await note.fill("Called twice");
  await note.press("Enter");
  await page.keyboard.press("Escape");
  await expect(details(page)).toBeHidden();
  await (await held).fetch();
  await (await held).fulfill(REFUSAL);
  await expect(toasts(page)).toContainText("Failed to add the note.");

  await openCard(page, "Ana Ruiz");
  await expect(note).toHaveValue("Called twice");
  await note.press("Enter");
  await expect(note).toBeEmpty();
  expect((await historyOf(id).get()).size).toBe(1);
});
