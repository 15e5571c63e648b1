import { expectAccessible } from "../accessibility";
import { expect, test } from "../fixtures";
import { openPage } from "./open-page";

const heading = (page) => page.getByRole("heading", { level: 1 });

test("a visitor at an unknown address gets status 404 and a way out", async ({ page }) => {
  const response = await openPage(page, "/zzz/qqq");
  expect(response.status()).toBe(404);
  await expect(heading(page)).toHaveText("No route to this page.");
  await expect(page.getByText("Did you mean")).toBeHidden();
  await expectAccessible(page);

  await page.getByRole("main").getByRole("link", { name: "All courses" }).click();
  await expect(heading(page)).toHaveText("Corporate Trainings");
});

test("a visitor who misspells an address is offered the page they meant", async ({ page }) => {
  await openPage(page, "/courses/wireless");
  await page.getByRole("link", { name: "Did you mean Wireless Solutions?" }).click();
  await expect(heading(page)).toHaveText("Wireless Solutions Training");
});

test("a visitor who gets only the case or punctuation of an address wrong is taken to the page", async ({
  page,
}) => {
  await page.goto("/datasince?utm_source=flyer", { waitUntil: "commit" });
  await expect(heading(page)).toHaveText("Data Science");
  await expect(page).toHaveURL("/dataSince?utm_source=flyer");

  await page.goto("/about-us");
  await expect(page).toHaveURL("/aboutus");
});

test("a visitor reaches the VoIP page by each of its spellings, and from the footer", async ({ page }) => {
  for (const path of ["/solutions/voip&vedio", "/solutions/voip", "/solutions/voip%26vedio"]) {
    const response = await openPage(page, path);
    expect(response.status(), path).toBe(200);
    await expect(page).toHaveURL("/solutions/voip&vedio");
    await expect(heading(page)).toHaveText("VoIP & Video Design");
  }

  await openPage(page, "/privacy");
  const link = page.getByRole("contentinfo").getByRole("link", { name: "VoIP & Video Design" });
  await expect(link).toHaveAttribute("href", "/solutions/voip");
  await link.click();
  await expect(page).toHaveURL("/solutions/voip&vedio");
});

test("a visitor who adds a trailing slash is sent to the one true address", async ({ page }) => {
  await openPage(page, "/aboutus/");
  await expect(page).toHaveURL("/aboutus");
});
