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
async function openHome(page) {
  await page.clock.install({ time: 0 });
  await page.clock.pauseAt(3_600_000);
  await openPage(page, "/");
  await expectPlaying(page, true);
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

test("a visitor sees a new slide every 3 seconds, and can move, hold and pause them", async ({ page }) => {
  await openHome(page);

  await test.step("the first follows the sixth", async () => {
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

  await test.step("by arrow or bullet, after which they carry on", async () => {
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

  await test.step("held under the pointer", async () => {
    await track(page).hover();
    await expectPlaying(page, false);
    await page.clock.runFor(7000);
    await expectSlide(page, 4);

    await page.mouse.move(0, 0);
    await expectPlaying(page, true);
    await page.clock.runFor(3000);
    await expectSlide(page, 5);
  });

  await test.step("paused and played", async () => {
    await control(page, "Pause").click();
    await track(page).hover();
    await page.mouse.move(0, 0);
    await page.clock.runFor(7000);
    await expectSlide(page, 5);

    await control(page, "Play").click();
    await expectPlaying(page, true);
    await page.clock.runFor(3000);
    await expectSlide(page, 6);
  });
});

test("a visitor can use the slides by keyboard, with reduced motion and on a short screen", async ({
  page,
}) => {
  await openHome(page);

  await test.step("focus holds the slide, and never enters a hidden one", async () => {
    await page.getByRole("link", { name: "Log In" }).focus();
    await page.keyboard.press("Tab");
    await expectPlaying(page, false);
    await page.clock.runFor(7000);
    await expectSlide(page, 1);

    await page.keyboard.press("Tab");
    await page.keyboard.press("Tab");
    await expect(control(page, "SD-WAN")).toBeFocused();
  });

  await test.step("reduced motion, switched on midway, leaves slides that move only on request", async () => {
    await control(page, "Next slide").click();
    await expectSlide(page, 2);
    await page.emulateMedia({ reducedMotion: "reduce" });
    await expect.poll(() => track(page).evaluate(({ swiper }) => swiper?.params.speed)).toBe(0);
    await expect(activeSlide(page)).toHaveJSProperty("inert", false);
    await expect(control(page, "Play")).toBeVisible();
    await expectPlaying(page, false);

    await control(page, "SD-WAN").click();
    await page.clock.runFor(7000);
    await expectSlide(page, 1);
    for (const number of [2, 3]) {
      await control(page, "Next slide").click();
      await expectSlide(page, number);
    }
  });

  await test.step("the controls, and every slide whole, are above the fold", async () => {
    for (const [width, height] of [
      [1366, 600],
      [1280, 560],
      [1024, 500],
      [911, 512],
      [1000, 720],
    ]) {
      await page.setViewportSize({ width, height });
      await expect(control(page, "Play")).toBeInViewport({ ratio: 1 });
      const rail = await control(page, "Play").boundingBox();
      const lowestLink = await track(page)
        .locator("a")
        .evaluateAll((links) => Math.max(...links.map((link) => link.getBoundingClientRect().bottom)));
      expect(lowestLink, `at ${width} by ${height}`).toBeLessThan(rail.y);
    }
  });
});
