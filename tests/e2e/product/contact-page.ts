import { FORM_LABELS } from "../../support/an-enquiry";

export const field = (page, label) => page.getByRole("main").getByLabel(label, { exact: true });
export const sendButton = (page) => page.getByRole("button", { name: "Send message" });
export const sentBanner = (page) =>
  page.getByRole("status").filter({ hasText: "Message sent successfully!" });

/** The script takes validation over from the browser. */
export const untilScripted = (page) => page.locator("form[novalidate]").waitFor();

export async function fillIn(page, enquiry) {
  for (const [name, label] of Object.entries(FORM_LABELS)) await field(page, label).fill(enquiry[name]);
}

export async function openAndFillIn(page, enquiry) {
  await page.goto("/contact");
  await untilScripted(page);
  await fillIn(page, enquiry);
}
