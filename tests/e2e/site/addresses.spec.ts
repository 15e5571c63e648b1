import { expectAccessible } from "../accessibility";
import { expect, test } from "../fixtures";
import { openPage } from "../open-page";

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

test("a visitor whose address has a stray % gets the page, or the 404 page", async ({ page, request }) => {
  const statuses = {
    "/?a=%": 200,
    "/aboutus/?a=%E9": 200,
    "/solutions/voip?a=5%": 200,
    "/%": 404,
    "/%C3%28/%00": 404,
  };
  for (const [path, status] of Object.entries(statuses)) {
    expect((await request.get(path)).status(), path).toBe(status);
  }

  await page.goto("/solutions/voip%vedio?utm_campaign=50%off#100%");
  await expect(heading(page)).toHaveText("VoIP & Video Design");
  await expect(page).toHaveURL("/solutions/voip&vedio?utm_campaign=50%off#100%");

  await openPage(page, "/zzz%/%E9?%#%");
  await page.getByRole("main").getByRole("link", { name: "All courses" }).click();
  await expect(heading(page)).toHaveText("Corporate Trainings");
  await page.goBack();
  await expect(heading(page)).toHaveText("No route to this page.");
});

test("a visitor who names a page's file gets the page", async ({ page }) => {
  for (const [file, path] of [
    ["/index.html", "/"],
    ["/aboutus/index.html?a=b", "/aboutus?a=b"],
  ]) {
    await page.goto(file, { waitUntil: "commit" });
    await expect(page).toHaveURL(path);
  }
});

test("a visitor who shortens an address to its group gets the directory there", async ({ page, request }) => {
  const targets = {
    "/solutions": "/services#solutions",
    "/network/": "/services#network",
    "/courses": "/cources",
  };
  for (const [path, target] of Object.entries(targets)) {
    expect((await request.get(path, { maxRedirects: 0 })).headers().location, path).toBe(target);
  }

  for (const path of ["/software?a=b", "/Software?a=b"]) {
    await page.goto(path, { waitUntil: "commit" });
    await expect(page).toHaveURL("/services?a=b#software");
    await expect(page.getByRole("heading", { name: "Software & Data" })).toBeInViewport();
  }
});

test("a visitor who follows an old link gets the page at its new address", async ({ page }) => {
  for (const path of ["/cables.html", "/câblage/"]) {
    await openPage(page, `${path}?a=b`);
    await expect(page).toHaveURL("/advanced-structured?a=b");
  }
});
