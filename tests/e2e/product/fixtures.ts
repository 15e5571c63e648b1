import { createAdmin, deleteAccounts } from "../../support/accounts";
import { anEnquiry } from "../../support/an-enquiry";
import { clearStore } from "../../support/store";
import { connect } from "../../support/suite";
import { test as base, expect } from "../fixtures";

// Leaving a page ends its listeners. Closing its browser does not, and they would pile up in the emulator.
const leave = (page) => page.goto("about:blank");

/** Every test starts with an empty inbox and one admin. */
export const test = base.extend({
  admin: [
    // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
    async ({}, use) => {
      connect();
      await Promise.all([clearStore(), deleteAccounts()]);
      await use(await createAdmin());
    },
    { auto: true },
  ],
  page: async ({ page }, use) => {
    await use(page);
    await leave(page);
  },
  /** Opens a page in another browser, with its own cookies. */
  anotherBrowser: async ({ browser, problems }, use) => {
    const pages = [];
    await use(async (options) => {
      const page = await browser.newPage(options);
      pages.push(page);
      await problems.watch(page.context());
      return page;
    });
    await Promise.all(pages.map((page) => leave(page).then(() => page.close())));
  },
  /** Sends a message as a visitor elsewhere would. */
  arrive: ({ request }, use) =>
    use(async (fields) => {
      const response = await request.post("/api/v1/messages", { data: anEnquiry(fields) });
      return (await response.json()).data;
    }),
});

export { expect };
