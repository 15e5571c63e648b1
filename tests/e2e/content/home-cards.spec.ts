import { expect, test } from "../fixtures";
import { openPage } from "../open-page";
import { onlyForShippedSite } from "./shipped-only";

onlyForShippedSite();

const section = (page, name) =>
  page.locator("section").filter({ has: page.getByRole("heading", { name, exact: true }) });

/** Records the timing of each entrance, since one may be over before a test could look. */
function recordEntrances(page) {
  return page.addInitScript(() => {
    const { animate } = Element.prototype;
    window.entrances = [];
    Element.prototype.animate = function (keyframes, timing) {
      if (keyframes.opacity && this.closest("main")) {
        window.entrances.push({ text: this.innerText, delay: timing.delay, duration: timing.duration });
      }
      return animate.call(this, keyframes, timing);
    };
  });
}

/** Resolves once the page's own observers have seen `locator` arrive. */
function scrollTo(locator) {
  return locator.evaluate(async (element) => {
    element.scrollIntoView({ block: "center" });
    await new Promise((seen) => new IntersectionObserver(seen).observe(element));
    await new Promise(requestAnimationFrame);
  });
}

test("a visitor sees the home page's cards enter, and can go through its courses", async ({ page }) => {
  await recordEntrances(page);
  await openPage(page, "/");
  const trainings = section(page, "Corporate Trainings");

  await test.step("the service cards enter a tenth of a second apart", async () => {
    // The code comes at the first move, and the cards must still be below the screen by then.
    const code = page.waitForResponse("**/assets/entrance-*.js");
    await page.mouse.move(10, 10);
    await page.evaluate((url) => import(url), (await code).url());
    await scrollTo(section(page, "Our Services").getByRole("list"));

    const entrances = () => page.evaluate(() => window.entrances);
    const entranceOf = (name, delay) => ({ text: expect.stringContaining(name), delay, duration: 450 });
    await expect
      .poll(entrances)
      .toEqual(
        expect.arrayContaining([
          entranceOf("Database Management", 0),
          entranceOf("ICT Consulting", 100),
          entranceOf("System Administration", 200),
        ]),
      );
  });

  await test.step("a keyboard user sees each course as they tab to it", async () => {
    await trainings.getByRole("button", { name: "Next courses" }).focus();

    await expect(trainings.locator(".swiper")).toHaveClass(/swiper-initialized/);
    await expect(trainings.getByRole("link")).toHaveCount(7);
    for (const card of await trainings.getByRole("link").all()) {
      await page.keyboard.press("Tab");
      await expect(card).toBeFocused();
      await expect(card.getByRole("heading")).toBeInViewport({ ratio: 0.99 });
    }
  });

  await test.step("one, two or three courses show, 20 px apart, and 1, 2 or 4 services", async () => {
    const courses = section(page, "Corporate Trainings").locator(".swiper");
    const services = section(page, "Our Services").getByRole("list");
    await courses.scrollIntoViewIfNeeded();
    await expect(courses).toHaveClass(/swiper-initialized/);
    const measure = async () => ({
      ...(await courses.evaluate((track) => {
        const [first, second] = track.swiper.slides.map((slide) => slide.getBoundingClientRect());
        return {
          perView: Math.round(track.clientWidth / first.width),
          gap: Math.round(second.x - first.right),
        };
      })),
      columns: await services.evaluate(
        (list) => getComputedStyle(list).gridTemplateColumns.split(" ").length,
      ),
    });

    for (const [width, perView, columns] of [
      [390, 1, 1],
      [767, 1, 2],
      [768, 2, 2],
      [1023, 2, 2],
      [1024, 3, 4],
    ]) {
      await page.setViewportSize({ width, height: 900 });
      await expect.poll(measure, `at ${width} px`).toEqual({ perView, gap: 20, columns });
    }
  });

  await test.step("the arrows and bullets lead to the last course", async () => {
    const bullets = trainings.getByRole("button", { name: /^Go to/ });
    const next = trainings.getByRole("button", { name: "Next courses" });
    await expect(bullets).toHaveCount(5);
    await bullets.first().click();
    await expect(trainings.getByRole("button", { name: "Previous courses" })).toBeDisabled();

    await next.click();
    await expect(bullets.nth(1)).toHaveAttribute("aria-current", "true");
    await bullets.last().click();
    await expect(next).toBeDisabled();

    await trainings.getByRole("link", { name: /Software Development/ }).click();
    await expect(page).toHaveURL("/cources/development");
  });
});

test("a visitor with no JavaScript can scroll to the last slide and the last course", async ({
  browser,
  baseURL,
}) => {
  const page = await browser.newPage({ baseURL, javaScriptEnabled: false });
  await page.goto("/");
  const lastSlide = page.getByRole("group", { name: "6 of 6" }).locator("img");
  const lastCourse = page.getByRole("heading", { name: "Software Development" });
  for (const last of [lastSlide, lastCourse]) {
    await expect(page.locator(".swiper-wrapper").filter({ has: last })).toHaveCSS("overflow-x", "auto");
    await last.evaluate((element) => element.scrollIntoView());
    await expect(last).toBeInViewport();
  }
  await page.close();
});
