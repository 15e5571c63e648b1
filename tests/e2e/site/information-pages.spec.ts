import { expectAccessible } from "../accessibility";
import { expect, test } from "../fixtures";
import { openPage } from "../open-page";

test("a visitor gets the map from OpenStreetMap only by asking for it", async ({ page, problems }) => {
  const asked = [];
  problems.allow(/^Request to https:\/\/www\.openstreetmap\.org\/export\/embed/);
  await page.route("https://www.openstreetmap.org/**", (route) => {
    asked.push(route.request().url());
    return route.fulfill({ contentType: "text/html", body: "A map" });
  });
  await openPage(page, "/location");
  expect(asked).toEqual([]);

  await page.getByRole("button", { name: "Show the map" }).click();
  const map = page.getByTitle(/^Map of/);
  await expect(map.contentFrame().getByText("A map")).toBeVisible();
  await expect(map).toHaveCSS("height", "500px");
});

test("a visitor can open each social network in a new tab, from a card or the footer", async ({ page }) => {
  await openPage(page, "/location");
  const newTabLinks = (role) => page.getByRole(role).locator("li > a[target=_blank], nav > a[target=_blank]");
  await expect(newTabLinks("main")).toHaveCount(2);
  await expect(newTabLinks("contentinfo")).toHaveCount(2);

  await page.getByRole("banner").getByRole("link", { name: "Contact Us" }).click();
  await expect(newTabLinks("contentinfo")).toHaveCount(1);
});

// Every page is checked at phone width. These cover the layouts that differ on a wide screen.
for (const path of ["/", "/cources/cloud", "/articles/sample-article"]) {
  test(`a visitor with a wide screen gets ${path} accessible`, async ({ page }) => {
    await page.emulateMedia({ reducedMotion: "reduce" });
    await openPage(page, path);
    await expectAccessible(page);
  });
}

test("a name with letters that the copy lacks is still set in the site's font", async ({ page, context }) => {
  await openPage(page, "/privacy");
  await page.getByRole("heading", { level: 1 }).evaluate((heading) => {
    heading.textContent = "Zoë D’Arcy-Nguyễn, Łukasz, Мария";
  });

  const devtools = await context.newCDPSession(page);
  const { root } = await devtools.send("DOM.getDocument");
  const { nodeId } = await devtools.send("DOM.querySelector", { nodeId: root.nodeId, selector: "h1" });
  await devtools.send("CSS.enable");
  const familiesInUse = async () => {
    const { fonts } = await devtools.send("CSS.getPlatformFontsForNode", { nodeId });
    return [...new Set(fonts.map(({ familyName }) => familyName))];
  };
  await expect.poll(familiesInUse).toEqual(["Geist"]);
});
