import { storedMessages, storeMessages } from "../../support/store";
import { button, card, details, from, noteField, openCard, openDashboard, toasts } from "./dashboard";
import { expect, test } from "./fixtures";

const countOf = async (status) => (await storedMessages()).filter((each) => each.status === status).length;

test("nothing of an erased sender stays in a tab, and Undo says that the message is gone", async ({
  page,
  admin,
  arrive,
}) => {
  await openDashboard(page, admin);
  const { id } = await arrive(from("Ben Okoro"));
  await (await noteField(await openCard(page, "Ben Okoro"))).fill("Okoro is a lead");
  await button(details(page), "Mark as Handled").click();
  await expect.poll(() => countOf("handled")).toBe(1);
  await page.request.delete(`/api/v1/messages/${id}`);

  await button(toasts(page), "Undo").click();
  await expect(toasts(page)).toContainText("Message is gone");
  await expect
    .poll(() => page.evaluate(() => document.body.textContent + JSON.stringify(sessionStorage)))
    .not.toContain("Okoro");
});

test("a dialog whose code never comes costs one reload, and then says so", async ({
  page,
  admin,
  problems,
}) => {
  problems.allow(/dynamically imported module/);
  await storeMessages(from("Ana Ruiz"));
  await page.route("**/assets/message-dialog-*.js", (route) => route.fulfill({ status: 404 }));
  let loads = 0;
  page.on(
    "request",
    (request) => request.isNavigationRequest() && request.url().includes("/dashboard") && loads++,
  );
  await page.request.post("/api/v1/users/login", { data: admin });
  await page.goto("/dashboard", { waitUntil: "commit" });
  await expect.poll(() => loads).toBe(2);

  await card(page, "Ana Ruiz").getByRole("link").click();
  await expect(page.getByText("Failed to open that.")).toBeVisible();
  await expect(page.getByText("Live", { exact: true })).toBeVisible();
  expect(loads).toBe(2);
});
