import { createAdmin } from "../../support/accounts";
import { anEnquiry } from "../../support/an-enquiry";
import { storeMessages } from "../../support/store";
import { openAndFillIn, sendButton } from "./contact-page";
import {
  button,
  card,
  chooseFromMore,
  details,
  expectCards,
  from,
  noteField,
  openCard,
  openDashboard,
  panelLink,
} from "./dashboard";
import { expect, test } from "./fixtures";

async function expectUnread(pages, count) {
  for (const page of pages) await expect(page).toHaveTitle(`(${count}) Inbox | Linklight`);
}

test("a visitor writes, two admins see it arrive, and their counts follow each other", async ({
  page,
  admin,
  anotherBrowser,
}) => {
  await storeMessages(from("Ben Okoro"), from("Chen Wei"));
  const [colleague, visitor] = [await anotherBrowser(), await anotherBrowser()];
  const admins = await Promise.all([
    openDashboard(page, admin),
    openDashboard(colleague, await createAdmin("Sample Colleague")),
  ]);

  const description = "Need latency < 20 ms and uptime > 99.9%, see <b>site B</b>\ntwo\nthree";
  await openAndFillIn(visitor, anEnquiry({ description }));
  await sendButton(visitor).click();
  for (const each of admins) await expectCards(each, ["Ana Ruiz", "Ben Okoro", "Chen Wei"]);
  await expectUnread(admins, 3);
  await expect(page.getByText("New message from Ana Ruiz")).toBeAttached();

  const dialog = await openCard(page, "Ana Ruiz");
  expect(await dialog.getByLabel("History").getByText("Need latency").innerText()).toBe(description);
  await expect(panelLink(colleague, "Inbox")).toHaveText("Inbox 2 unread");
  await expect(colleague.getByText("2 new")).toBeVisible();
  await openCard(colleague, "Ana Ruiz");
  await expectUnread(admins, 2);

  await button(details(colleague), "Close").click();
  await colleague.getByLabel("Select Ben Okoro").check();
  await button(colleague, "Spam").click();
  await expectUnread(admins, 1);

  await chooseFromMore(page, "Delete for good");
  await button(page.getByRole("alertdialog"), "Delete for good").click();
  for (const each of admins) await expectCards(each, ["Chen Wei"]);
});

test("an arrival waits while the pointer is on the list, and never closes what is being read", async ({
  page,
  admin,
  arrive,
}) => {
  await storeMessages(from("Ben Okoro"));
  await openDashboard(page, admin);
  await card(page, "Ben Okoro").hover();
  const place = await card(page, "Ben Okoro").boundingBox();

  await arrive(from("Ana Ruiz"));
  await expect(button(page, "1 new message")).toBeVisible();
  expect(await card(page, "Ben Okoro").boundingBox()).toEqual(place);
  await button(page, "1 new message").click();
  await expectCards(page, ["Ana Ruiz", "Ben Okoro"]);

  const note = await noteField(await openCard(page, "Ben Okoro"));
  await note.fill("Half a thought");
  await arrive(from("Chen Wei"));
  await expectUnread([page], 2);
  await expect(note).toBeFocused();
  await expect(note).toHaveValue("Half a thought");
});

test("the inbox says when it is offline, and catches up when it is back", async ({
  page,
  context,
  admin,
  arrive,
  problems,
}) => {
  problems.allow(/ERR_INTERNET_DISCONNECTED|Could not reach Cloud Firestore/);
  // The Firestore SDK probes the network with this image of Google's, which the policy blocks.
  problems.allow(/cleardot\.gif/);
  await storeMessages(from("Ben Okoro"));
  await openDashboard(page, admin);
  await expectCards(page, ["Ben Okoro"]);

  await context.setOffline(true);
  await expect(page.getByText("Offline")).toBeVisible();
  await arrive(from("Ana Ruiz"));
  await context.setOffline(false);

  await expect(page.getByText("Live", { exact: true })).toBeVisible();
  await expectCards(page, ["Ana Ruiz", "Ben Okoro"]);
});

test("the inbox shows that it is loading, that it failed and, after Retry, that it is empty", async ({
  page,
  admin,
  problems,
}) => {
  problems.allow(/^Failed to load resource/);
  const held = new Promise((hold) => page.route("**/inbox?*", hold, { times: 1 }));
  // The page's own early call, which leaves it to the scripts.
  await page.route("**/inbox?*", (route) => route.fulfill({ status: 500 }), { times: 1 });
  await page.request.post("/api/v1/users/login", { data: admin });
  await page.goto("/dashboard");
  await expect(page.getByText("Loading contacts...")).toBeVisible();

  await (await held).fulfill({ status: 500 });
  await expect(page.getByRole("alert")).toContainText("Failed to load contacts.");
  await button(page, "Retry").click();
  await expect(page.getByText("Your inbox is empty")).toBeVisible();
});

test("the page asks for the inbox before any of its scripts has arrived", async ({ page, admin }) => {
  await openDashboard(page, admin);
  await page.route("**/assets/*.js", () => {});
  const opening = page.waitForResponse("**/api/v1/inbox?withRows=true");
  await page.reload({ waitUntil: "commit" });
  expect((await opening).status()).toBe(200);
});
