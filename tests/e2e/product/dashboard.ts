import { expect } from "./fixtures";

export async function openDashboard(page, account, path = "/dashboard") {
  await expect(await page.request.post("/api/v1/users/login", { data: account })).toBeOK();
  await page.goto(path);
  await expect(page.getByText("Live", { exact: true })).toBeAttached();
  return page;
}

export async function signIn(page, { email, password }) {
  await page.getByLabel("Email").fill(email);
  await page.getByLabel("Password", { exact: true }).fill(password);
  await page.getByRole("button", { name: "Sign in" }).click();
}

/** Fields for `storeMessages`, from a full name. */
export function from(name, fields) {
  const [firstName, lastName] = name.split(" ");
  return { firstName, lastName, email: `${firstName.toLowerCase()}@example.com`, ...fields };
}

export const button = (within, name) => within.getByRole("button", { name, exact: true });
export const cards = (page) => page.locator("[data-message]");
export const card = (page, name) => cards(page).filter({ hasText: name });
export const details = (page) => page.getByRole("dialog", { name: "Contact Details" });
export const toasts = (page) => page.getByRole("region", { name: "Notifications" });

export const panelLink = (page, name) =>
  page.getByRole("navigation", { name: "Dashboard" }).getByRole("link", { name: new RegExp(`^${name}`) });

/** The cards on screen are these people's, in this order. */
export const expectCards = (page, names) => expect(cards(page).locator("h2 bdi")).toHaveText(names);

export async function openCard(page, name) {
  await card(page, name).getByRole("link").click();
  await expect(details(page)).toContainText(name);
  return details(page);
}

export async function noteField(dialog) {
  await dialog.getByRole("tab", { name: "Note" }).click();
  return dialog.getByLabel("Add a note");
}

export async function chooseFromMore(page, action) {
  await button(details(page), "More actions").click();
  await page.getByRole("menuitem", { name: action }).click();
}
