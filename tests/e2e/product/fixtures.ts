import { createAdmin, deleteAccounts } from "../../support/accounts";
import { anEnquiry } from "../../support/an-enquiry";
import { clearStore } from "../../support/store";
import { connect } from "../../support/suite";
import { test as base, expect } from "../fixtures";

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
  /** Opens a page in another browser, with its own cookies. */
  anotherBrowser: async ({ browser, problems }, use) => {
    const pages = [];
    await use(async (options) => {
      const page = await browser.newPage(options);
      pages.push(page);
      await problems.watch(page.context());
      return page;
    });
    await Promise.all(pages.map((page) => page.close()));
  },
  /** Sends a message as a visitor elsewhere would. */
  arrive: ({ request }, use) =>
    use(async (fields) => {
      const response = await request.post("/api/v1/messages", { data: anEnquiry(fields) });
      return (await response.json()).data;
    }),
});

export { expect };
