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

test("a visitor who double-clicks after an hour on the page sends one message, and gets its reference", async ({
  page,
}) => {
  await page.clock.install();
  const woken = page.waitForRequest("**/api/v1/health");
  await openAndFillIn(page, enquiry);
  await woken;
  await page.clock.fastForward("01:00:00");
  await sendButton(page).dblclick();

  await expect(sentBanner(page)).toBeFocused();
  const [stored, ...others] = await storedMessages();
  expect(others).toEqual([]);
  expect(stored).toMatchObject({ ...enquiry, status: "open" });
  await expect(sentBanner(page)).toContainText(stored.reference);
  await expect(field(page, "Message")).toBeEmpty();

  await field(page, "Message").fill("One more thing");
  await expect(sentBanner(page)).toBeHidden();
});

test("a course's button chooses the topic, and the message records the way here without a cookie", async ({
  page,
}) => {
  await page.goto("/cources/cloud?utm_source=letter", { referer: "https://search.example/" });
  await whenHydrated(page);
  await enroll(page);
  await expect(field(page, "Company")).toHaveValue("Individual");
  await page.getByRole("main").getByRole("link", { name: "Privacy" }).click();
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Privacy");
  await page.goBack();
  await fillIn(page, enquiry);
  await sendButton(page).click();

  await expect(sentBanner(page)).toBeVisible();
  expect(await storedMessages()).toMatchObject([
    {
      topic: expect.stringContaining("Cloud"),
      source: { page: "/cources/cloud", referrer: "https://search.example/", utm: { source: "letter" } },
    },
  ]);
  expect(await page.context().cookies()).toEqual([]);
});

test("faults stand beside their fields, and a text over the limit is kept", async ({ page }) => {
  const description = "x".repeat(10_001);
  await openAndFillIn(page, { ...enquiry, firstName: " ", email: "ana@example", description });
  await sendButton(page).click();

  await expect(field(page, "First name")).toBeFocused();
  await expect(field(page, "First name")).toHaveAccessibleDescription("First name is required");
  await expect(field(page, "Email")).toHaveAccessibleDescription("Email is invalid");
  await expect(field(page, "Message")).toHaveAccessibleDescription(/must be at most 10,000 characters/);
  await expect(field(page, "Message")).toHaveValue(description);
  await expectAccessible(page);
});

for (const [how, answer] of Object.entries({
  "200 with a page": (route) => route.fulfill({ contentType: "text/html", body: "<h1>Guest Wi-Fi</h1>" }),
  "200 with no id": (route) => route.fulfill({ json: { status: "success" } }),
  "500": (route) => route.fulfill({ status: 500 }),
  never: () => {},
})) {
  test(`answered ${how}, the form says so, keeps the words and offers the phone`, async ({
    page,
    problems,
  }) => {
    problems.allow(BROKEN_ON_PURPOSE);
    await page.clock.install();
    await page.route(MESSAGES, answer);
    await openAndFillIn(page, enquiry);
    await sendButton(page).click();

    const alert = page.getByRole("alert").filter({ hasText: "Failed to send message." });
    await expect.poll(() => page.clock.fastForward(10_000).then(() => alert.isVisible())).toBe(true);
    await expect(alert.getByRole("link", { name: /^Call/ })).toHaveAttribute("href", "tel:+12025550142");
    await expect(alert.getByRole("link", { name: /WhatsApp/ })).toBeVisible();
    await expect(field(page, "Message")).toHaveValue(enquiry.description);
  });
}

test("when the answer is lost the form tries again by itself, and there is one message", async ({
  page,
  problems,
}) => {
  problems.allow(BROKEN_ON_PURPOSE);
  await page.route(MESSAGES, (route) => route.fetch().then(() => route.abort()), { times: 1 });
  await openAndFillIn(page, enquiry);
  await sendButton(page).click();

  await expect(sentBanner(page)).toBeVisible();
  expect(await storedMessages()).toHaveLength(1);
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
  await page.getByRole("main").getByRole("link", { name: "Privacy" }).click();
  await page.waitForURL("/privacy");
  await page.goBack();
  await expect(field(page, "Message")).toHaveValue(enquiry.description);
  await sendButton(page).click();

  await expect(sentBanner(page)).toBeVisible();
  expect(await storedMessages()).toMatchObject([enquiry]);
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

test("the page just chosen sets the topic, over a draft's", async ({ page }) => {
  async function chooseOn(path) {
    await page.goto(path);
    await page.getByRole("main").locator("a[href^='/contact?']").first().click();
    await untilScripted(page);
  }
  await chooseOn("/cources/cloud");
  await field(page, "Topic").selectOption("Cabling");
  await page.reload();
  await untilScripted(page);
  await expect(field(page, "Topic")).toHaveValue("Cabling");

  await chooseOn("/cources/cloud");
  await expect(field(page, "Topic")).toHaveValue("Cloud Course");
  await chooseOn("/solutions/datacenter");
  await expect(field(page, "Topic")).toHaveValue("Data Center");
  await expect(field(page, "Company")).toBeEmpty();
});
