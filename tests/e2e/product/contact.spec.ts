import { anEnquiry } from "../../support/an-enquiry";
import { storedMessages } from "../../support/store";
import { expectAccessible } from "../accessibility";
import { whenHydrated } from "../open-page";
import { field, fillIn, openAndFillIn, sendButton, sentBanner, untilScripted } from "./contact-page";
import { expectCards, openCard, openDashboard } from "./dashboard";
import { expect, test } from "./fixtures";

const MESSAGES = "**/api/v1/messages";
const BROKEN_ON_PURPOSE = /^Failed to load resource/;
const enquiry = anEnquiry();
const enroll = (page) =>
  page
    .getByRole("main")
    .getByRole("link", { name: /^(Enroll|Join)/ })
    .first()
    .click();

test("a visitor writes from a course, taking an hour, and the message records the way here without a cookie", async ({
  page,
}) => {
  const woken = page.waitForRequest("**/api/v1/health");
  await page.goto("/cources/cloud?utm_source=letter", { referer: "https://search.example/" });
  await whenHydrated(page);
  await enroll(page);
  await expect(field(page, "Company")).toHaveValue("Individual");
  await page.getByRole("main").getByRole("link", { name: "Privacy" }).click();
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Privacy");
  await page.goBack();
  await sendButton(page).click();
  await expect(field(page, "First name")).toBeFocused();
  await expectAccessible(page);
  // Any sooner, it would hide from the page how it was loaded.
  await page.clock.install();
  await fillIn(page, enquiry);
  await woken;
  await page.clock.fastForward("01:00:00");
  await sendButton(page).click();

  await expect(sentBanner(page)).toBeVisible();
  const stored = await storedMessages();
  expect(stored).toMatchObject([
    {
      ...enquiry,
      status: "open",
      topic: expect.stringContaining("Cloud"),
      source: { page: "/cources/cloud", referrer: "https://search.example/", utm: { source: "letter" } },
    },
  ]);
  await expect(sentBanner(page)).toContainText(stored[0].reference);
  expect(await page.context().cookies()).toEqual([]);
});

test("what was typed before the script arrived survives it, a reload and another page, and is sent", async ({
  page,
}) => {
  let letScriptsIn;
  const typed = new Promise((resolve) => (letScriptsIn = resolve));
  await page.route("**/assets/*.js", (route) => typed.then(() => route.continue()));
  await page.goto("/contact", { waitUntil: "commit" });
  await fillIn(page, enquiry);
  letScriptsIn();
  await untilScripted(page);

  await page.reload();
  await untilScripted(page);
  await page.getByRole("main").getByRole("link", { name: "Privacy" }).click();
  await page.waitForURL("/privacy");
  await page.goBack();
  await expect(field(page, "Message")).toHaveValue(enquiry.description);
  await sendButton(page).click();

  await expect(sentBanner(page)).toBeVisible();
  expect(await storedMessages()).toMatchObject([enquiry]);
});

test("Send after a reload, before the script has started, asks for the file that was chosen", async ({
  page,
}) => {
  const plan = { name: "plan.txt", mimeType: "text/plain", buffer: Buffer.from("Two floors") };
  const files = page.locator("input[type=file]");
  await openAndFillIn(page, enquiry);
  await files.setInputFiles(plan);
  await page.route("**/assets/*.js", (route) => route.fulfill({ contentType: "text/javascript", body: "" }));
  await page.reload();
  await fillIn(page, enquiry);
  await sendButton(page).click();
  await expect(files).toBeFocused();
  expect(await files.evaluate((input) => input.validationMessage)).toMatch(/^Choose plan.txt again/);

  await files.setInputFiles(plan);
  await sendButton(page).click();
  await expect(page).toHaveURL(/\/contact\/sent/);
  expect(await storedMessages()).toMatchObject([{ files: [{ name: "plan.txt" }] }]);
});

test("with JavaScript off a mistake gets a readable page, and a reload after sending adds nothing", async ({
  anotherBrowser,
}) => {
  const page = await anotherBrowser({ javaScriptEnabled: false });
  await page.goto("/cources/cloud");
  await enroll(page);
  await fillIn(page, { ...enquiry, email: "ana@example" });
  await field(page, "Email").press("Enter");
  await expect(page.getByRole("alert")).toHaveText("Email is invalid");

  await field(page, "Email").fill(enquiry.email);
  await sendButton(page).click();
  await expect(page).toHaveURL(/\/contact\/sent\?reference=/);
  await page.reload();
  const stored = await storedMessages();
  expect(stored).toMatchObject([{ ...enquiry, topic: "Cloud Course" }]);
  await expect(page.getByText("Your reference is")).toContainText(stored[0].reference);
});

test("a typo that is mended after a lost answer corrects the one message", async ({
  page,
  admin,
  problems,
}) => {
  problems.allow(BROKEN_ON_PURPOSE);
  const lost = (route) =>
    route.fetch().then(() => route.fulfill({ contentType: "text/html", body: "Guest Wi-Fi" }));
  await page.route(MESSAGES, lost, { times: 1 });
  await openAndFillIn(page, { ...enquiry, email: "ana@exmaple.com", description: "Tow sites" });
  await sendButton(page).click();
  await expect(page.getByRole("alert")).toContainText("Failed to send message.");
  await page.reload();
  await untilScripted(page);
  await fillIn(page, { ...enquiry, description: "Two sites" });
  await sendButton(page).click();
  await expect(sentBanner(page)).toBeVisible();

  await openDashboard(page, admin);
  await expectCards(page, ["Ana Ruiz"]);
  const dialog = await openCard(page, "Ana Ruiz");
  await expect(dialog).toContainText(/Tow sites.*made a correction.*Two sites/);
  await expect(dialog.getByRole("link", { name: "ana@example.com" })).toBeVisible();
});
