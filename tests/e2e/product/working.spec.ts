import { createAdmin } from "../../support/accounts";
import { storedMessage, storedMessages, storeMessages } from "../../support/store";
import { expectAccessible } from "../accessibility";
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
  toasts,
} from "./dashboard";
import { expect, test } from "./fixtures";

const untilStored = (id, fields) => expect.poll(() => storedMessage(id)).toMatchObject(fields);

test("two colleagues share an owner, a date and notes, and Undo spares the other's later change", async ({
  page,
  admin,
  anotherBrowser,
}) => {
  const [{ id }] = await storeMessages(from("Ana Ruiz"));
  const [colleague, account] = [await anotherBrowser(), await createAdmin("Sample Colleague")];
  const link = `/dashboard?message=${id}`;
  await Promise.all([openDashboard(page, admin, link), openDashboard(colleague, account, link)]);

  await Promise.all([
    details(page).getByLabel("Owner").selectOption("Sample Colleague"),
    details(colleague).getByLabel("Follow up").fill("2031-03-01"),
  ]);
  await (await noteField(details(page))).fill("Called <b>twice</b>");
  await page.keyboard.press("Enter");
  await expect(details(page).getByLabel("Follow up")).toHaveValue("2031-03-01");
  await expect(details(colleague).getByLabel("Owner")).toHaveValue(account.id);
  const history = details(colleague).getByRole("list", { name: "History" });
  await expect(history).toContainText("Sample Admin assigned it to Sample Colleague");
  await expect(history).toContainText("Called <b>twice</b>");

  await button(details(page), "Mark as Handled").click();
  await toasts(page).getByRole("status").hover();
  await expect(button(details(colleague), "Reopen")).toBeVisible();
  await chooseFromMore(colleague, "Spam");
  await untilStored(id, { status: "spam" });
  await button(toasts(page), "Undo").click();
  await expect(toasts(page)).toContainText("Someone has made a later change.");
  await expectCards(page, []);
  expect((await storedMessage(id)).status).toBe("spam");
});

test("details give the local time and the sender's other messages, which can all be erased", async ({
  admin,
  anotherBrowser,
}) => {
  const email = "sean.o'neil+wan@example.com";
  await storeMessages(
    from("Zoë D’Arcy-Nguyễn", {
      email,
      createdAt: "2026-03-01T02:30:00.000Z",
      description: "Two sites & more",
    }),
    from("Zoë Earlier", {
      email,
      createdAt: "2026-01-05T12:00:00.000Z",
      status: "handled",
      description: "One site",
    }),
    from("Ben Okoro"),
  );
  const page = await openDashboard(await anotherBrowser({ timezoneId: "America/New_York" }), admin);
  const dialog = await openCard(page, "Zoë");

  await expect(dialog.getByTitle("February 28, 2026 at 9:30 pm")).toContainText(/Feb 28.* 9:30 pm/);
  await expect(dialog.getByRole("link", { name: /One site/ })).toContainText(/handled/i);
  await expectAccessible(page);

  await chooseFromMore(page, "Erase all from this address");
  await button(page.getByRole("alertdialog"), "Delete for good").click();
  await expect(toasts(page)).toContainText("2 messages erased");
  expect(await storedMessages()).toMatchObject([{ lastName: "Okoro" }]);
});

test("a failed notice shows in the inbox, and Resend sends it once the settings are mended", async ({
  page,
  admin,
  arrive,
}) => {
  async function notify(recipients) {
    await panelLink(page, "Settings").click();
    await page.getByLabel("Who is notified").fill(recipients);
    await button(page, "Save notices").click();
    await expect(page.getByText("Saved.")).toBeVisible();
  }
  await openDashboard(page, admin);
  await notify("sales@nowhere.invalid");
  await arrive();
  await panelLink(page, "Inbox").click();
  await expect(card(page, "Ana Ruiz")).toContainText("Notice failed");

  await notify("");
  await button(page, "Send a test e-mail").click();
  await expect(page.getByText(`Sent to ${admin.email}.`)).toBeVisible();
  await expectAccessible(page);
  await panelLink(page, "Inbox").click();
  await button(await openCard(page, "Ana Ruiz"), "Resend").click();
  await expect(details(page)).toContainText("Team e-mail sent");
});

test("an inbox is worked by keyboard alone, and the keys can be switched off", async ({ page, admin }) => {
  await storeMessages(from("Ana Ruiz"), from("Ben Okoro"), from("Chen Wei"));
  await openDashboard(page, admin);
  await expectCards(page, ["Ana Ruiz", "Ben Okoro", "Chen Wei"]);

  await page.keyboard.type("jjko");
  await expect(details(page)).toContainText("Ana Ruiz");
  await page.keyboard.type("j");
  await expect(details(page)).toContainText("Ben Okoro");
  await page.keyboard.type("e");
  await expectCards(page, ["Ana Ruiz", "Chen Wei"]);
  await expect(card(page, "Chen Wei").getByRole("link")).toBeFocused();

  await page.keyboard.type("/e");
  await expect(page.getByRole("searchbox")).toHaveValue("e");
  await page.keyboard.press("Enter");
  await page.keyboard.type("?");
  await page.getByLabel("Use keyboard shortcuts").uncheck();
  await expectAccessible(page);
  await page.keyboard.press("Escape");
  await expect(page.getByRole("dialog")).toBeHidden();
  await page.keyboard.type("/");
  await expect(page.getByRole("searchbox")).not.toBeFocused();
});

test("Next carries on through the overdue after a date is moved, and Backspace clears a date", async ({
  page,
  admin,
}) => {
  const [, ben] = await storeMessages(
    ...["Ana Ruiz", "Ben Okoro", "Chen Wei"].map((name, day) =>
      from(name, { followUpOn: `2020-01-0${day + 1}` }),
    ),
  );
  await openDashboard(page, admin);
  await panelLink(page, "Follow up").click();
  const date = (await openCard(page, "Ana Ruiz")).getByLabel("Follow up");
  await date.fill("2031-03-01");
  await button(details(page), "Next message").click();
  await expect(details(page)).toContainText("Ben Okoro");

  await date.focus();
  for (const key of ["Backspace", "Tab", "Backspace", "Tab", "Backspace"]) await page.keyboard.press(key);
  await date.blur();
  await untilStored(ben.id, { followUpOn: null });
});

const overflowOf = (locator) => locator.evaluate(({ scrollWidth, clientWidth }) => scrollWidth - clientWidth);

test("a card shows a long name, the course, its places and its state whole", async ({ page, admin }) => {
  const request = { topic: "Cloud Services", courseDate: "2099-09-22", coursePeople: 12 };
  await storeMessages(from("Maximiliane Featherstonehaugh", { ...request, followUpOn: "2020-01-01" }));
  await openDashboard(page, admin);
  for (const width of [1440, 390]) {
    await page.setViewportSize({ width, height: 800 });
    for (const text of ["Maximiliane", "Cloud Services", "12 places", "Overdue"]) {
      const shown = card(page, "Maximiliane").locator(".truncate", { hasText: text }).first();
      await expect.poll(() => overflowOf(shown), `${text} at ${width}`).toBe(0);
    }
  }
});

test("on the smallest phone the drawer, the list and the details fit and work", async ({
  admin,
  anotherBrowser,
}) => {
  await storeMessages(from("Ana Ruiz", { company: "W".repeat(200), description: "W".repeat(500) }));
  const page = await anotherBrowser({
    viewport: { width: 320, height: 640 },
    isMobile: true,
    hasTouch: true,
  });
  await openDashboard(page, admin);
  await expectCards(page, ["Ana Ruiz"]);
  expect(await overflowOf(page.locator("html"))).toBe(0);

  const dialog = await openCard(page, "Ana Ruiz");
  expect(await overflowOf(dialog.getByRole("article"))).toBe(0);
  await button(dialog, "Mark as Handled").tap();
  await button(page, "Open menu").tap();
  await expectAccessible(page);
  await panelLink(page, "Handled").tap();
  await expectCards(page, ["Ana Ruiz"]);

  await openCard(page, "Ana Ruiz");
  await expect(toasts(page)).toBeEmpty();
  await chooseFromMore(page, "Block this address");
  await expect(toasts(page).getByText("will go to Spam")).toBeVisible();
});
