import { readFileSync } from "node:fs";
import { receiveMail } from "../../../functions/src/incoming/receive-mail";
import { aMail, anAnswerTo } from "../../support/a-mail";
import { anEnquiryOfInes, sendReply, storeMails } from "../../support/conversation";
import { storedMessage } from "../../support/store";
import { expectAccessible } from "../accessibility";
import { button, chooseFromMore, details, openDashboard } from "./dashboard";
import { expect, test } from "./fixtures";
import { COVER, ELSEWHERE, FORMS, LOADERS, SCRIPTS } from "./hostile-mail";

const PLAN = { cid: "plan", filename: "plan.png", content: readFileSync("scripts/sample/floor-plan.png") };
const PICTURE = '<img src="cid:plan" alt="The plan">';

const frames = (page) => details(page).locator("iframe");
const mailFrame = (page) => frames(page).last().contentFrame();

// Playwright tries to run its own scripts in every frame.
test.beforeEach(({ problems }) => problems.allow(/^Blocked script execution in 'about:srcdoc'/));

async function openMail(page, admin, html) {
  const { id } = await receiveMail(await aMail({ html, attachments: [PLAN] }));
  await openDashboard(page, admin, `/dashboard?message=${id}`);
  await expect(mailFrame(page).getByAltText("The plan")).toHaveJSProperty("naturalWidth", 960);
  await expect(frames(page)).toBeVisible();
}

/** Answers every request for a probe or for the other host, and collects the names that were asked for. */
async function guardRequests(context) {
  const asked = new Set();
  await context.route(
    (url) => url.origin === ELSEWHERE || url.pathname.includes("/probe/"),
    (route) => {
      asked.add(new URL(route.request().url()).pathname.split("/").at(-1));
      return route.fulfill({ contentType: "text/html", body: "" });
    },
  );
  return asked;
}

/** The inbox would catch a click on a link and ask first, so the click is kept from it. */
const pressAll = (iframes) =>
  iframes.evaluateAll((all) => {
    for (const control of all.flatMap((frame) => [...frame.contentDocument.querySelectorAll("a, button")])) {
      control.addEventListener("click", (event) => event.stopPropagation());
      control.click();
    }
  });

const countUncoveredButtons = (page) =>
  details(page)
    .getByRole("button", { name: /^(Dismiss details|Options for this mail|Send|Close)$/ })
    .evaluateAll(
      (buttons) =>
        buttons.filter((each) => {
          const { x, y, width, height } = each.getBoundingClientRect();
          return each.contains(document.elementFromPoint(x + width / 2, y + height / 2));
        }).length,
    );

const ATTACKS = Object.values({ ...LOADERS, ...SCRIPTS, ...FORMS });

test("without our defences, every probe of the hostile mail is noticed", async ({ browser }) => {
  const page = await browser.newPage();
  const asked = await guardRequests(page.context());
  await page.goto(ELSEWHERE);
  asked.clear();
  await page.setContent(
    ATTACKS.map((html) => `<iframe srcdoc="${html.replaceAll('"', "&quot;")}"></iframe>`).join(""),
  );
  await pressAll(page.locator("iframe[srcdoc*='Press me']"));

  await expect.poll(() => [...asked].sort()).toEqual(Object.keys({ ...LOADERS, ...FORMS }).sort());
  await expect.poll(() => page.evaluate(() => window.ran.sort())).toEqual(Object.keys(SCRIPTS).sort());
  await page.close();
});

test("a mail runs no script, sends no form, loads nothing and covers no control", async ({
  browser,
  admin,
}) => {
  // Not a watched page, since the browser logs each thing that it refuses.
  const page = await browser.newPage();
  const asked = await guardRequests(page.context());
  async function expectHarmless() {
    await pressAll(frames(page));
    await expect(mailFrame(page).locator("img").filter({ visible: true }).last()).toHaveJSProperty(
      "complete",
      true,
    );
    expect([...asked]).toEqual([]);
    expect(await page.evaluate(() => window.ran)).toBeUndefined();
    expect(await countUncoveredButtons(page)).toBe(4);
    await expect(mailFrame(page).getByAltText("The plan")).toBeAttached();
  }

  const hostile = ATTACKS.join("") + COVER;
  await openMail(page, admin, PICTURE + hostile);
  expect(await mailFrame(page).locator("body").innerHTML()).not.toMatch(/probe|top\.ran|<form|fixed/);
  await expect(details(page)).toContainText("Pictures from the web were left out");
  await page.pdf();
  await expectHarmless();

  // The frame must hold by itself, should the cleaning ever fail.
  await frames(page).evaluate(({ contentDocument: inner }, html) => {
    inner.body.append(inner.createRange().createContextualFragment(html));
  }, hostile);
  await expectHarmless();

  await page.evaluate((html) => document.body.insertAdjacentHTML("beforeend", html), COVER);
  expect(await countUncoveredButtons(page)).toBe(0);
  await page.close();
});

test("on a phone, a newsletter fits, a wide table scrolls, and a link says where it leads", async ({
  anotherBrowser,
  admin,
  problems,
}) => {
  problems.allow(/^Request to http:\/\/elsewhere.example\/offer$/);
  const page = await anotherBrowser({
    viewport: { width: 390, height: 844 },
    hasTouch: true,
    isMobile: true,
  });
  await guardRequests(page.context());
  const overflow = () =>
    mailFrame(page)
      .locator("html")
      .evaluate((html) => [html.scrollWidth > html.clientWidth, html.scrollHeight > html.clientHeight]);

  const cell = `<td width="600"><a href="${ELSEWHERE}/offer">Our offer</a>${PICTURE}${"<p>News</p>".repeat(40)}</td>`;
  await openMail(page, admin, `<table width="600" style="min-height: 100vh"><tr>${cell}</tr></table>`);
  await expect.poll(overflow).toEqual([false, false]);
  await mailFrame(page).getByText("Our offer").tap();
  const dialog = page.getByRole("dialog", { name: "This link leads to" });
  await expect(dialog).toContainText(`${ELSEWHERE}/offer`);
  const [tab] = await Promise.all([page.context().waitForEvent("page"), dialog.getByRole("link").tap()]);
  await expect(tab).toHaveURL(`${ELSEWHERE}/offer`);
  await tab.close();

  await button(details(page), "Show all").tap();
  await details(page).getByText("Links lead to elsewhere.example").scrollIntoViewIfNeeded();
  await expect(mailFrame(page).getByText("News").last()).toBeInViewport();

  await openMail(page, admin, `${PICTURE}<table><tr>${"<td>Quantity</td>".repeat(12)}</tr></table>`);
  await expect.poll(overflow).toEqual([true, false]);
  await expect(details(page)).toContainText("Scroll sideways");
});

test("an answer's quote is folded, what it hides can be read, and the keys work inside it", async ({
  page,
  admin,
  problems,
}) => {
  problems.allow(/^Request to http:\/\/elsewhere.example\/$/);
  await guardRequests(page.context());
  const { id } = await anEnquiryOfInes();
  const sent = await sendReply(id, admin, {
    text: "Would Tuesday suit you for the survey of both buildings?",
  });
  const html = `<style><!-- .late { display: none } --></style>
<p>Yes, see <a href="${ELSEWHERE}">this</a> and <a href="${ELSEWHERE}">bank.example</a>.</p>${PICTURE}<img src="cid:lost">
<p class="late">Unseen</p><p style="color: #fff">White</p><p style="font-size: 1px">Tiny</p>
<div style="height: 0; overflow: hidden">Cut</div>
<div>On Mon, 28 Dec 2026 at 10:00, Sample Admin &lt;hello@linklight.example&gt; wrote:</div>
<blockquote>Would Tuesday suit you for the survey of both buildings?</blockquote>`;
  await receiveMail(await anAnswerTo(sent, { html, attachments: [PLAN] }));
  await openDashboard(page, admin, `/dashboard?message=${id}`);
  const mail = mailFrame(page);

  await expect(mail.getByText("Yes, see")).toBeVisible();
  await expect(mail.getByRole("img", { name: "Missing picture" })).toBeVisible();
  await expect(mail.getByText("Would Tuesday suit")).toBeHidden();
  await button(details(page), "Show quoted text").click();
  await expect(mail.getByText("Would Tuesday suit")).toBeVisible();
  await details(page).getByText("Show text that this mail hides").click();
  await expect(details(page).getByText("Unseen White Tiny Cut", { exact: true })).toBeVisible();

  const [tab] = await Promise.all([page.context().waitForEvent("page"), mail.getByText("this").click()]);
  await expect(tab).toHaveURL(ELSEWHERE);
  expect(await tab.evaluate(() => [window.opener, document.referrer])).toEqual([null, ""]);
  await tab.close();
  await mail.getByText("bank.example").click();
  await expect(page.getByRole("dialog", { name: "This link" })).toContainText("reads as another address");
  await page.keyboard.press("Escape");

  await mail.getByAltText("The plan").click();
  await expect(page.getByRole("dialog", { name: "plan.png" }).getByRole("img")).toBeVisible();
  await expectAccessible(page);
  await page.keyboard.press("Escape");
  await expect(frames(page)).toBeFocused();
  await page.keyboard.press("n");
  await expect(details(page).getByLabel("Add a note")).toBeFocused();
  await expect(details(page).getByLabel("Add a note")).toBeEmpty();
  await mail.getByText("Yes, see").click({ position: { x: 2, y: 8 } });
  await page.keyboard.press("Escape");
  await expect(details(page)).toBeHidden();
});

test("a long conversation opens at its latest mail and loads only what is near, but prints whole", async ({
  page,
  admin,
}) => {
  const rows = "<tr><td>Switch</td><td>4</td></tr>".repeat(40);
  const { id } = await receiveMail(await aMail({ html: `<table border="1">${rows}</table>` }));
  const { kept } = (await storedMessage(id)).mail;
  await storeMails(id, 30, () => ({ text: "A line\n".repeat(9), kept }));
  await openDashboard(page, admin, `/dashboard?message=${id}`);

  const latest = details(page).locator("[data-entry=mail-29]");
  await expect(details(page).locator("[data-entry=mail-0]")).toBeAttached();
  await expect(latest.locator("iframe")).toBeVisible();
  await expect(latest.getByRole("heading")).toBeInViewport();
  expect(await frames(page).count()).toBeLessThan(12);

  await page.evaluate(
    () => (window.print = () => (window.printed = document.querySelectorAll("iframe").length)),
  );
  await chooseFromMore(page, "Print");
  await expect.poll(() => page.evaluate(() => window.printed)).toBe(31);
  // Cut off at Show all, they would fit on fewer pages than there are mails.
  expect((await page.pdf()).toString("latin1").match(/\/Type \/Page\b/g).length).toBeGreaterThan(40);
});
