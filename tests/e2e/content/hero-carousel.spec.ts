import { expect, test } from "../fixtures";
import { openPage } from "../open-page";
import { onlyForShippedSite } from "./shipped-only";

onlyForShippedSite();

const hero = (page) => page.getByRole("region", { name: "What we do" });
const track = (page) => hero(page).locator(".swiper");
const control = (page, name) => hero(page).getByRole("button", { name, exact: true });

// Swiper moves this class in the same task as its timer, so a slide that has not changed is not just late.
const activeSlide = (page) => hero(page).locator(".swiper-slide-active");

/** Opens the home page with its clock stopped: time passes only through `page.clock.runFor`. */
async function openHome(page, { isPlaying = true } = {}) {
  await page.clock.install({ time: 0 });
  await page.clock.pauseAt(3_600_000);
  await openPage(page, "/");
  await expectPlaying(page, isPlaying);
}

function expectPlaying(page, isPlaying) {
  const readState = () => track(page).evaluate(({ swiper }) => swiper?.autoplay.running);
  return expect.poll(readState).toBe(isPlaying);
}

/** Also waits out the CSS transition, which the stopped clock does not govern. */
async function expectSlide(page, number) {
  await expect(activeSlide(page)).toHaveAttribute("aria-label", `${number} of 6`);
  await expect.poll(() => track(page).evaluate(({ swiper }) => swiper.animating)).toBe(false);
}

test("a visitor sees a new slide every 3 seconds, and the first again after the sixth", async ({ page }) => {
  await openHome(page);
  expect((await track(page).boundingBox()).height).toBe(page.viewportSize().height - 130);
  expect(await track(page).evaluate(({ swiper }) => swiper.params.speed)).toBe(300);

  for (const number of [1, 2, 3, 4, 5, 6]) {
    await page.clock.runFor(2950);
    await expectSlide(page, number);
    await expect(activeSlide(page).locator("img")).toBeInViewport();
    await page.clock.runFor(50);
    await expectSlide(page, (number % 6) + 1);
  }
});

test("a visitor can move by arrow or bullet, and the slides carry on afterwards", async ({ page }) => {
  await openHome(page);
  await control(page, "Previous slide").click();
  await expectSlide(page, 6);
  await control(page, "Next slide").click();
  await expectSlide(page, 1);

  await control(page, "Cloud").click();
  await page.clock.runFor(50);
  await expectSlide(page, 3);
  await expect(control(page, "Cloud")).toHaveAttribute("aria-current", "true");

  await page.clock.runFor(3000);
  await expectSlide(page, 4);
});

test("a visitor can hold a slide under the pointer", async ({ page }) => {
  await openHome(page);
  await track(page).hover();
  await page.clock.runFor(7000);
  await expectSlide(page, 1);

  await page.mouse.move(0, 0);
  await page.clock.runFor(3000);
  await expectSlide(page, 2);
});

test("a visitor can pause the slides and play them again", async ({ page }) => {
  await openHome(page);
  await control(page, "Pause").click();
  await track(page).hover();
  await page.mouse.move(0, 0);
  await page.clock.runFor(7000);
  await expectSlide(page, 1);

  await control(page, "Play").click();
  await expectPlaying(page, true);
  await page.clock.runFor(3000);
  await expectSlide(page, 2);
});

test("a keyboard user holds the slide they are on, and never tabs into a hidden one", async ({ page }) => {
  await openHome(page);
  await page.getByRole("link", { name: "Log In" }).focus();
  await page.keyboard.press("Tab");
  await expectPlaying(page, false);
  await page.clock.runFor(7000);
  await expectSlide(page, 1);

  await page.keyboard.press("Tab");
  await page.keyboard.press("Tab");
  await expect(control(page, "SD-WAN")).toBeFocused();
});

test("a visitor who asks for reduced motion gets slides that move only on request", async ({ page }) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  await openHome(page, { isPlaying: false });
  await expect(control(page, "Play")).toBeVisible();
  await page.clock.runFor(7000);
  await expectSlide(page, 1);

  await control(page, "Next slide").click();
  await expectSlide(page, 2);
  await control(page, "Next slide").click();
  await expectSlide(page, 3);
});

test("a visitor who switches reduced motion on midway can use the slide that is shown", async ({ page }) => {
  await openHome(page);
  await control(page, "Next slide").click();
  await expectSlide(page, 2);

  await page.emulateMedia({ reducedMotion: "reduce" });
  await expect.poll(() => track(page).evaluate(({ swiper }) => swiper?.params.speed)).toBe(0);
  await expect(activeSlide(page)).toHaveJSProperty("inert", false);
});

test("a visitor with a short laptop screen has Pause, and every slide whole, above the fold", async ({
  page,
}) => {
  await openHome(page);
  for (const [width, height] of [
    [1366, 600],
    [1280, 560],
    [1024, 500],
    [911, 512],
    [1000, 720],
  ]) {
    await page.setViewportSize({ width, height });
    await expect(control(page, "Pause")).toBeInViewport({ ratio: 1 });
    const rail = await control(page, "Pause").boundingBox();
    const lowestLink = await track(page)
      .locator("a")
      .evaluateAll((links) => Math.max(...links.map((link) => link.getBoundingClientRect().bottom)));
    expect(lowestLink, `at ${width} by ${height}`).toBeLessThan(rail.y);
  }
});
