import { expectAccessible } from "../accessibility";
import { expect, test } from "../fixtures";
import { openPage } from "../open-page";
import { PHONE } from "../page-weight";

const header = (page) => page.getByRole("banner");
const group = (page, name) => header(page).getByRole("button", { name, exact: true });

test("a visitor can open one group at a time, and close it by clicking elsewhere", async ({ page }) => {
  await openPage(page, "/privacy");
  for (const name of ["About", "Our Solutions", "Services", "Training"]) {
    await group(page, name).click();
    await expect(page.getByRole("menu", { name })).toBeVisible();
    await expect(page.getByRole("menu")).toHaveCount(1);
    await expect(group(page, name)).toHaveAttribute("aria-expanded", "true");
    await expectAccessible(page);
  }

  await page.mouse.click(20, 600);
  await expect(page.getByRole("menu")).toHaveCount(0);
});

test("a keyboard user can open a group, leave it with Escape and choose from it", async ({ page }) => {
  await openPage(page, "/privacy");
  const item = (name) => page.getByRole("menuitem", { name });
  await group(page, "About").press("Enter");
  await expect(item("About Us")).toBeFocused();
  await page.keyboard.press("Escape");
  await expect(page.getByRole("menu")).toHaveCount(0);
  await expect(group(page, "About")).toBeFocused();

  await page.keyboard.press("ArrowDown");
  await expect(item("About Us")).toBeFocused();
  await page.keyboard.press("ArrowDown");
  await expect(item("Locations")).toBeFocused();
  await page.keyboard.press("Enter");
  await expect(page).toHaveURL("/location");
  await expect(page.getByRole("heading", { level: 1 })).toBeFocused();
  await expect(group(page, "About")).toHaveAttribute("aria-current", "true");
});

test("a visitor who scrolls keeps the header, now blurred", async ({ page }) => {
  await openPage(page, "/privacy");
  await expect(header(page)).toHaveCSS("backdrop-filter", "none");

  await page.evaluate(() => scrollTo(0, 1));
  await expect(header(page)).toHaveCSS("backdrop-filter", /blur/);
  await page.getByRole("contentinfo").scrollIntoViewIfNeeded();
  await expect(header(page)).toBeInViewport({ ratio: 1 });
});

test.describe(() => {
  test.use(PHONE);

  test("a visitor on a phone can reach a page through the menu", async ({ page }) => {
    await openPage(page, "/privacy");
    await page.evaluate(() => scrollTo(0, 400));
    const link = (name) => header(page).getByRole("link", { name });

    await group(page, "Menu").tap();
    await expect(link("Log In")).toBeInViewport();
    await header(page).locator("summary", { hasText: "About" }).tap();
    await expect(link("Locations")).toBeVisible();
    await header(page).locator("summary", { hasText: "Services" }).tap();
    await expect(link("Locations")).toBeHidden();
    await expectAccessible(page);

    await link("24/7 Help Desk").tap();
    await expect(page).toHaveURL("/24support-services");
    await expect(link("Log In")).toBeHidden();
  });
});

test("a keyboard user sees the focus in a menu, and everywhere under forced colours", async ({ page }) => {
  await openPage(page, "/solutions/datacenter");
  await group(page, "About").press("Enter");
  await expect(page.getByRole("menuitem", { name: "About Us" })).toHaveCSS("outline-style", "solid");
  await page.keyboard.press("Escape");

  await page.emulateMedia({ forcedColors: "active" });
  const card = page.getByRole("main").getByRole("button").first();
  await card.focus();
  await expect(card).toHaveCSS("outline-style", "solid");
});

test("a visitor who widens the window with the phone menu open can scroll", async ({ page }) => {
  await page.setViewportSize({ width: 800, height: 600 });
  await openPage(page, "/privacy");
  await group(page, "Menu").click();
  await expect(page.locator("html")).toHaveCSS("overflow", "hidden");

  await page.setViewportSize({ width: 1440, height: 600 });
  await expect(page.locator("html")).toHaveCSS("overflow", "visible");
});
