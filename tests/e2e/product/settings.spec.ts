import { DAY } from "../../../functions/src/contract/durations";
import { collections } from "../../../functions/src/store/collections";
import { readSettings } from "../../../functions/src/store/settings";
import { storeMessages } from "../../support/store";
import { button, openDashboard } from "./dashboard";
import { expect, test } from "./fixtures";

test.beforeEach(({ page, admin }) => openDashboard(page, admin, "/dashboard/settings"));

test("a tab that has missed a colleague's change writes only what was edited", async ({ page, admin }) => {
  const recipients = [admin.email, "sales@nowhere.invalid"];
  await collections.settings().doc("inbox").set({ recipients });
  await page.getByLabel("Send visitors a receipt").check();
  await button(page, "Save notices").click();
  await expect.poll(readSettings).toMatchObject({ recipients, sendsReceipts: true });

  await button(page, "Send a test e-mail").click();
  await expect(page.getByRole("alert")).toContainText("The mail server refused sales@nowhere.invalid");
});

test("a retention period is saved only after a question that gives the count", async ({
  page,
  context,
  problems,
}) => {
  await storeMessages({}, ...Array(2).fill({ createdAt: new Date(Date.now() - 31 * DAY).toISOString() }));
  await page.getByLabel("Days to keep every message").fill("30");
  await button(page, "Save retention").click();
  await expect(page.getByRole("alertdialog")).toContainText("2 messages older than 30 days");
  await page.keyboard.press("Escape");
  expect((await readSettings()).retentionDays).toBeNull();

  await button(page, "Save retention").press("Enter");
  await button(page, "Save and erase").press("Enter");
  await expect(page.getByText("Saved.")).toBeVisible();
  expect((await readSettings()).retentionDays).toBe(30);

  problems.allow(/ERR_INTERNET_DISCONNECTED|Could not reach Cloud Firestore|cleardot/);
  await context.setOffline(true);
  await button(page, "Save notices").click();
  await expect(page.getByRole("alert")).toHaveText("You are offline.");
});
