import { storeMessages } from "../../support/store";
import { inTheGap } from "../in-the-gap";
import { button, expectCards, from, openDashboard, panelLink } from "./dashboard";
import { expect, test } from "./fixtures";

const topicFilter = (page) => page.getByLabel("Filter by topic");
const chip = (page, name) => page.getByRole("button", { name: `Remove the filter ${name}` });

test("a filter chosen straight after Back, a link or another filter undoes none of them", async ({
  page,
  admin,
}) => {
  await storeMessages(from("Ana Ruiz"), from("Ben Okoro", { isRead: true, topic: "Cabling" }));
  await openDashboard(page, admin);
  await button(page, "Unread").click();
  await expectCards(page, ["Ana Ruiz"]);

  await inTheGap(topicFilter(page), "choose", "Cabling");
  await page.goBack();
  await expect(page).toHaveURL("/dashboard?topic=Cabling");

  await page.goto("/dashboard");
  await inTheGap(topicFilter(page), "choose", "Cabling");
  await panelLink(page, "Mine").click();
  await expect(page).toHaveURL("/dashboard?view=mine&topic=Cabling");

  await page.goto("/dashboard");
  await inTheGap(topicFilter(page), "choose", "Cabling");
  await button(page, "Unread").click();
  await expect(page).toHaveURL("/dashboard?unread=1&topic=Cabling");
});

test("two filters taken off in quick succession both stay off", async ({ page, admin }) => {
  await openDashboard(page, admin, "/dashboard?source=example.com&replied=any");
  await inTheGap(chip(page, "Replied to"), "click");
  await chip(page, "Source").click();
  await expect(page).toHaveURL("/dashboard");
});

test("a search still being typed goes along with a filter, and does not undo Back", async ({
  page,
  admin,
}) => {
  await page.clock.install();
  await openDashboard(page, admin);
  // The pause in typing then never ends.
  await page.clock.pauseAt(Date.now() + 60_000);
  const search = page.getByRole("searchbox");

  await search.fill("ana");
  await inTheGap(search, "leave");
  await button(page, "Unread").dispatchEvent("click");
  await expect(button(page, "Unread")).toHaveAttribute("aria-pressed", "true");
  await expect(page).toHaveURL("/dashboard?unread=1&q=ana");

  await search.fill("ana ruiz");
  await inTheGap(search, "leave");
  await page.goBack();
  await expect(search).toHaveValue("");
  await expect(page).toHaveURL("/dashboard");
});
