import { DAY } from "../../../functions/src/contract/limits";
import { readSettings, updateSettings } from "../../../functions/src/store/settings";
import { mailsWith } from "../../support/mailbox";
import { storedMessage, storeMessages } from "../../support/store";
import { button, chooseFromMore, from, openCard, openDashboard, panelLink, toasts } from "./dashboard";
import { expect, test } from "./fixtures";

test.beforeEach(({ page, admin }) => openDashboard(page, admin, "/dashboard/settings"));

test("a slow answer about the settings is dropped once there is a newer one", async ({ page }) => {
  const held = new Promise((hold) =>
    page.route("**/api/v1/settings", async (route) => hold({ route, response: await route.fetch() }), {
      times: 1,
    }),
  );
  await updateSettings({ retentionDays: 100 });
  const { route, response } = await held;
  await updateSettings({ retentionDays: 200 });
  const days = page.getByLabel("Days to keep every message");
  await expect(days).toHaveValue("200");

  await Promise.all([
    page.waitForEvent("requestfinished", (each) => each === route.request()),
    route.fulfill({ response }),
  ]);
  await button(page, "Test connections").click();
  await expect(page.getByText("Sending (SMTP) works.")).toBeVisible();
  await expect(days).toHaveValue("200");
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

test("a topic's owner gets its messages and a mail, a blocked sender goes to Spam, and mails can be switched off", async ({
  page,
  admin,
  arrive,
}) => {
  await page.locator("details:has(select[name=wireless]) summary").click();
  await page.locator("select[name=wireless]").selectOption(admin.name);
  await button(page, "Save owners").click();
  await expect(page.getByText("1 of 3 have an owner")).toBeVisible();
  const { reference } = await arrive(from("Ana Ruiz", { topic: "Wireless" }));
  await expect
    .poll(async () => (await mailsWith(reference)).map(({ subject }) => subject))
    .toContainEqual(expect.stringContaining("Assigned to you"));

  await panelLink(page, "Mine").click();
  await openCard(page, "Ana Ruiz");
  await chooseFromMore(page, "Block this address");
  await expect(toasts(page)).toContainText("New messages from ana@example.com will go to Spam");
  const { id } = await arrive(from("Ana Ruiz", { description: "Again" }));
  expect((await storedMessage(id)).status).toBe("spam");

  await page.goto("/dashboard/profile");
  await page.getByLabel("Mail me a morning digest").uncheck();
  await button(page, "Save reminders").click();
  await expect(page.getByText("Your reminders are saved.")).toBeVisible();
  await page.reload();
  await expect(page.getByLabel("Mail me a morning digest")).not.toBeChecked();
  await expect(page.getByLabel("Mail me when a message is assigned")).toBeChecked();
});
