import { anEnquiry } from "../../support/an-enquiry";
import { sendButton, sentBanner, untilScripted } from "./contact-page";
import { card, cards } from "./dashboard";
import { expect, test } from "./fixtures";
import { translate } from "./translator";

const control = (page, name) => page.getByRole("main").getByRole("textbox", { name });

test("a visitor whose page is translated before its script arrives can send a message", async ({ page }) => {
  let release;
  const released = new Promise((resolve) => (release = resolve));
  await page.route("**/assets/*.js", (route) => released.then(() => route.continue()));
  await page.goto("/contact", { waitUntil: "commit" });
  await page.getByRole("contentinfo").waitFor();
  await page.evaluate(translate);
  release();
  await untilScripted(page);
  await expect(sendButton(page)).toHaveText("«Send message»");

  const { firstName, lastName, company, email, description } = anEnquiry();
  await control(page, "First name").fill(firstName);
  await control(page, "Last name").fill(lastName);
  await control(page, "Company").fill(company);
  await control(page, "Email").fill(email);
  await control(page, "Message").fill(description);
  await sendButton(page).click();
  await expect(sentBanner(page)).toBeVisible();
});

test("an admin can sign in on a translated page, and its counts keep up", async ({ page, admin, arrive }) => {
  await arrive({ firstName: "Mei" });
  await page.goto("/login");
  await untilScripted(page);
  await page.evaluate(translate);
  await page.getByLabel("Email").fill(admin.email);
  await page.getByLabel("«Password»").fill(admin.password);
  await page.getByRole("button", { name: "Sign in" }).click();

  const inbox = page.getByRole("navigation", { name: "Dashboard" }).getByRole("link", { name: "Inbox" });
  await expect(inbox).toHaveText("«Inbox »«1» «unread»");
  await arrive({ firstName: "Sam" });
  await expect(inbox).toHaveText("«Inbox »«2» «unread»");

  await card(page, "Mei").getByRole("link").click();
  await page
    .getByRole("dialog")
    .getByRole("button", { name: /Mark as Handled/ })
    .click();
  await expect(cards(page)).toHaveCount(1);
  await expect(inbox).toHaveText("«Inbox »«1» «unread»");
});
