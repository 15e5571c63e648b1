import { test as base, expect } from "@playwright/test";

// Chromium logs every refused request. Tests that cause one assert on what the page does about it.
const REFUSED_REQUEST = /^Failed to load resource: the server responded with a status of 4\d\d/;

function watchForProblems(context, problems, allowed) {
  const report = (text) => allowed.some((pattern) => pattern.test(text)) || problems.push(text);
  context.on("console", (message) => {
    if (message.type() === "error" || /hydrat/i.test(message.text())) report(message.text());
  });
  context.on("weberror", (error) => report(`Uncaught ${error.error().stack}`));
  context.on("request", (request) => {
    const { protocol, hostname } = new URL(request.url());
    if (protocol.startsWith("http") && hostname !== "127.0.0.1") report(`Request to ${request.url()}`);
  });
  return context.addInitScript(() =>
    addEventListener("securitypolicyviolation", (event) =>
      console.error(`Policy violation: ${event.violatedDirective} ${event.blockedURI}`),
    ),
  );
}

/** Fails any test that logs an error, breaks the Content-Security-Policy or calls a third party. */
export const test = base.extend({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
  problems: async ({}, use) => {
    const found = [];
    const allowed = [REFUSED_REQUEST];
    await use({
      /** For tests that break something on purpose. */
      allow: (pattern) => allowed.push(pattern),
      watch: (context) => watchForProblems(context, found, allowed),
    });
    expect(found).toEqual([]);
  },
  context: async ({ context, problems }, use) => {
    await problems.watch(context);
    await use(context);
  },
});

export { expect };
