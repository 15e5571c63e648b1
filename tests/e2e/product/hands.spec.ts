import { historyCollection } from "../../../functions/src/store/collections";
import { storedMessage, storedMessages, storeMessages } from "../../support/store";
import { button, card, chooseFromMore, details, from, openCard, openDashboard } from "./dashboard";
import { expect, test } from "./fixtures";

// What browsers, keyboards and impatient hands do in the inbox.

test("a double click opens a card once and handles it once, and Back leaves an unread message unread", async ({
  page,
  admin,
}) => {
  const [ana, ben] = await storeMessages(
    from("Ana Ruiz"),
    from("Ben Okoro"),
    ...Array(20).fill(from("Chen Wei")),
  );
  await openDashboard(page, admin);
  await card(page, "Ana Ruiz").getByRole("link").dblclick({ delay: 40 });
  await button(details(page), "Mark as Handled").dblclick({ delay: 40 });
  await expect(details(page)).toBeHidden();

  await openCard(page, "Ben Okoro");
  await chooseFromMore(page, "Mark unread");
  await expect(details(page)).toBeHidden();
  await page.goBack();
  await button(details(page), "Mark as Handled").press("Enter");

  await expect.poll(() => storedMessage(ben.id)).toMatchObject({ status: "handled", isRead: false });
  expect((await storedMessages()).filter(({ isRead }) => isRead)).toMatchObject([
    { id: ana.id, status: "handled" },
  ]);
});

test("a typed follow-up date is one change, and a half-typed one is refused aloud", async ({
  page,
  admin,
}) => {
  const [{ id }] = await storeMessages(from("Ana Ruiz", { isRead: true, followUpOn: "2031-03-01" }));
  await openDashboard(page, admin, `/dashboard?message=${id}`);
  const date = details(page).getByLabel("Follow up");
  await date.pressSequentially("020137");
  await date.press("Enter");
  await expect.poll(() => storedMessage(id)).toMatchObject({ followUpOn: "2037-02-01" });
  expect((await historyCollection(id).get()).size).toBe(1);

  await date.press("Backspace");
  await date.blur();
  await expect(date).toHaveAccessibleDescription(/not a whole date/);
  await page.keyboard.press("Escape");
  await expect(card(page, "Ana Ruiz")).toContainText("Feb 1, 2037");
});

test("a message keeps each paragraph's direction, dials its phone, and is printed whole", async ({
  page,
  admin,
}) => {
  const description = `Hello.\nمرحبا بكم\n${"A line.\n".repeat(150)}The last line.`;
  const [{ id }] = await storeMessages(
    from("Ana Ruiz", { description, phone: "+44 (0)20 7946 0123 ext. 12" }),
  );
  await openDashboard(page, admin, `/dashboard?message=${id}`);
  await expect(details(page).getByRole("link", { name: /^\+44/ })).toHaveAttribute(
    "href",
    "tel:+442079460123;ext=12",
  );

  const words = details(page).getByLabel("History").getByText("The last line.");
  const gapAtLeft = await words.evaluate((element) => {
    const range = document.createRange();
    range.selectNodeContents(element);
    const lefts = [...range.getClientRects()].filter(({ width }) => width > 0).map(({ left }) => left);
    return lefts.slice(0, 2).map((left) => left - element.getBoundingClientRect().left > 100);
  });
  expect(gapAtLeft).toEqual([false, true]);

  await page.emulateMedia({ media: "print" });
  await expect(page.locator("[data-dashboard]")).toBeHidden();
  const pages = (await page.pdf()).toString("latin1").match(/\/Type \/Page\b/g);
  expect(pages.length).toBeGreaterThan(3);
});

test("no field at its limit makes a phone scroll sideways", async ({ admin, anotherBrowser }) => {
  const long = (length) => "W".repeat(length);
  const fields = {
    firstName: long(100),
    lastName: long(100),
    company: long(200),
    phone: "1".repeat(40),
    topic: long(100),
  };
  await storeMessages({
    ...fields,
    email: `${long(240)}@example.com`,
    description: long(500),
    followUpOn: "2999-01-01",
  });
  const page = await anotherBrowser({ viewport: { width: 390, height: 800 } });
  await openDashboard(page, admin);
  const width = () => page.evaluate(() => document.documentElement.scrollWidth);

  await page.getByLabel(/^Select W/).check();
  await expect(page.getByRole("group", { name: "Selected messages" })).toBeInViewport({ ratio: 1 });
  expect(await width()).toBe(390);
  await openCard(page, "WWW");
  expect(await details(page).evaluate(({ scrollWidth }) => scrollWidth)).toBe(390);
  await page.goto("/dashboard/insights");
  await expect(page.getByText("Oldest waiting")).toBeVisible();
  expect(await width()).toBe(390);
});
