import { expectAccessible } from "../accessibility";
import { site } from "../built-site";
import { expect, test } from "../fixtures";
import { openPage } from "../open-page";

const heading = (page) => page.getByRole("heading", { level: 1 });

test("other spellings, old links and a group's name redirect to the page", async ({ request }) => {
  const targets = {
    "/solutions/voip": "/solutions/voip&vedio",
    "/solutions/voip%26vedio": "/solutions/voip&vedio",
    "/aboutus/": "/aboutus",
    "/cables.html?a=b": "/advanced-structured?a=b",
    "/câblage/?a=b": "/advanced-structured?a=b",
    "/courses": "/cources",
  };
  for (const [path, target] of Object.entries(targets)) {
    const response = await request.get(path);
    const { pathname, search } = new URL(response.url());
    expect([response.status(), pathname + search], path).toEqual([200, target]);
  }
  for (const group of ["solutions", "network/"]) {
    const { location } = (await request.get(`/${group}`, { maxRedirects: 0 })).headers();
    expect(location).toBe(`/services#${group.replace("/", "")}`);
  }
});

test("an address with a stray % gets the page, or the 404 page", async ({ request }) => {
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
});

test("a visitor at an unknown address, or a draft's, gets status 404 and a way out", async ({ page }) => {
  expect((await openPage(page, "/zzz%/%E9?%#%")).status()).toBe(404);
  await expectAccessible(page);
  await page.getByRole("main").getByRole("link", { name: "All courses" }).click();
  await expect(heading(page)).toHaveText("Corporate Trainings");
  await page.goBack();
  await expect(heading(page)).toHaveText("No route to this page.");

  // Articles share the 404 page's route.
  expect((await openPage(page, "/articles/sample-draft")).status()).toBe(404);
  await page.getByRole("banner").getByRole("link", { name: "Articles" }).click();
  await expect(heading(page)).toHaveText("Articles");
});

test("a visitor whose address only the browser can mend is taken to the page", async ({ page }) => {
  for (const [typed, meant, title] of [
    ["/datasince?utm_source=flyer", "/dataSince?utm_source=flyer", "Data Science"],
    ["/solutions/voip%vedio?a=50%off#100%", "/solutions/voip&vedio?a=50%off#100%", "VoIP & Video Design"],
    ["/Solutions/DataCenter/?a=b#c", "/solutions/datacenter?a=b#c", site.services[0].hero.heading],
    ["/%50rivacy//", "/privacy", "Privacy"],
    ["/Solutions/VoIP/", "/solutions/voip&vedio", "VoIP & Video Design"],
    ["/privacy/index.html?a=b", "/privacy?a=b", "Privacy"],
    ["/software?a=b", "/services?a=b#software", "Software & Data"],
  ]) {
    await page.goto(typed, { waitUntil: "commit" });
    await expect(page).toHaveURL(meant);
    await expect(page.getByRole("main").getByRole("heading", { name: title, exact: true })).toBeInViewport();
  }
});
