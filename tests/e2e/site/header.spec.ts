import { expectAccessible } from "../accessibility";
import { expect, test } from "../fixtures";
import { openPage } from "../open-page";
import { PHONE } from "../page-weight";

const header = (page) => page.getByRole("banner");
const group = (page, name) => header(page).getByRole("button", { name, exact: true });

test("a visitor can open one menu at a time, and keeps the header as they scroll", async ({ page }) => {
  await openPage(page, "/privacy");
  for (const name of ["About", "Our Solutions", "Services", "Training"]) {
    await group(page, name).click();
    await expect(page.getByRole("menu", { name })).toBeVisible();
    await expect(page.getByRole("menu")).toHaveCount(1);
    await expect(group(page, name)).toHaveAttribute("aria-expanded", "true");
  }
  await expectAccessible(page);

  // A second time, the button is the dropdown's own.
  await group(page, "About").click();
  await expect(page.getByRole("menu")).toHaveAccessibleName("About");

  await page.mouse.click(20, 600);
  await expect(page.getByRole("menu")).toHaveCount(0);

  await expect(header(page)).toHaveCSS("backdrop-filter", "none");

  await page.evaluate(() => scrollTo(0, 1));
  await expect(header(page)).toHaveCSS("backdrop-filter", /blur/);
  await page.getByRole("contentinfo").scrollIntoViewIfNeeded();
  await expect(header(page)).toBeInViewport({ ratio: 1 });
});

test("a keyboard user can open a menu, see the focus in it, leave it and choose from it", async ({
  page,
}) => {
  await openPage(page, "/privacy");
  const item = (name) => page.getByRole("menuitem", { name });
  await group(page, "About").press("Enter");
  await expect(item("About Us")).toBeFocused();
  await expect(item("About Us")).toHaveCSS("outline-style", "solid");
  await page.keyboard.press("Escape");
  await expect(page.getByRole("menu")).toHaveCount(0);
  await expect(group(page, "About")).toBeFocused();

  await page.keyboard.press("Space");
  await expect(item("About Us")).toBeFocused();
  await page.keyboard.press("Tab");
  await expect(page.getByRole("menu")).toHaveCount(0);

  await group(page, "About").press("ArrowDown");
  await expect(item("About Us")).toBeFocused();
  await page.keyboard.press("ArrowDown");
  await expect(item("Locations")).toBeFocused();
  await page.keyboard.press("Enter");
  await expect(page).toHaveURL("/location");
  await expect(page.getByRole("heading", { level: 1 })).toBeFocused();
  await expect(group(page, "About")).toHaveAttribute("aria-current", "true");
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

    // A menu that is left open in a window that grows must not keep the page from scrolling.
    await group(page, "Menu").tap();
    await expect(page.locator("html")).toHaveCSS("overflow", "hidden");
    await page.setViewportSize({ width: 1440, height: 600 });
    await expect(page.locator("html")).toHaveCSS("overflow", "visible");
  });
});
