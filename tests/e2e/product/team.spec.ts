import { readFileSync } from "node:fs";
import { strFromU8, unzipSync } from "fflate";
import { codeFor, createMember } from "../../support/accounts";
import { anEnquiry } from "../../support/an-enquiry";
import { mailsWith } from "../../support/mailbox";
import { storedMessage, storeMessages } from "../../support/store";
import { expectAccessible } from "../accessibility";
import {
  button,
  chooseFromMore,
  details,
  expectCards,
  from,
  openCard,
  openDashboard,
  panelLink,
  signIn,
  toasts,
} from "./dashboard";
import { expect, test } from "./fixtures";

const CUT_OFF = /permission|Could not reach Cloud Firestore/i;
const log = (page) => page.getByRole("region", { name: "Who did what" });

test("an admin invites a member, who works the inbox without an admin's tools until they are removed", async ({
  page,
  admin,
  anotherBrowser,
  problems,
}) => {
  problems.allow(CUT_OFF);
  const [message] = await storeMessages(from("Ana Ruiz"));
  const email = `new-${admin.email}`;
  await openDashboard(page, admin, "/dashboard/settings");
  await page.getByLabel("Their email").fill(email);
  await page.getByLabel("Their name").fill("Sam Sample");
  await button(page, "Send invitation").dblclick();
  await expect(page.getByRole("region", { name: "People" })).toContainText("Sam Sample · Member, invited");
  await expect(page.getByText(`on its way to ${email}`)).toBeVisible();
  await expectAccessible(page);

  const member = await anotherBrowser();
  const [mail, ...repeats] = await mailsWith(email);
  expect(repeats).toEqual([]);
  await member.goto(/http\S+oobCode\S+/.exec(mail.text)[0]);
  await member.getByLabel("New password", { exact: true }).fill("sample password");
  await button(member, "Set password").click();
  await member.getByRole("main").getByRole("link", { name: "Sign in" }).click();
  await signIn(member, { email, password: "sample password" });
  await expectCards(member, ["Ana Ruiz"]);
  await expect(button(member, "Export")).toBeHidden();
  await (
    await openCard(member, "Ana Ruiz")
  )
    .getByLabel("Owner", { exact: true })
    .selectOption({ label: "Sam Sample" });
  await expect.poll(async () => (await storedMessage(message.id)).ownerId).not.toBeNull();
  await button(details(member), "More actions").click();
  await expect(member.getByRole("menu")).not.toContainText(/Erase|Delete|Download|Block/);

  await button(page, "Remove Sam Sample").click();
  await expect(page.getByRole("alertdialog")).toContainText("1 open message or follow-up");
  await button(page.getByRole("alertdialog"), "Remove").click();
  await expect(toasts(page)).toContainText("1 message handed on");
  await expect(member.getByText("Your sign-in has ended")).toBeVisible();
  await expect(log(page)).toContainText(`Sample Admin removed ${email} from the team`);
  await panelLink(page, "Mine").click();
  await expectCards(page, ["Ana Ruiz"]);
});

/** From the password on. Gives the secret and the recovery codes. */
async function enrol(page, { password }) {
  await page.getByLabel("Your password").fill(password);
  await button(page, "Continue").click();
  const secret = (await page.locator("code").innerText()).replaceAll(" ", "");
  await expectAccessible(page);
  await page.getByLabel("Code", { exact: true }).fill(codeFor(secret));
  await button(page, "Switch on").dblclick();
  const codes = page.getByRole("list", { name: "Recovery codes" }).getByRole("listitem");
  await expect(codes).toHaveCount(10);
  const recoveryCodes = await codes.allInnerTexts();
  await button(page, "I have saved them").click();
  return { secret, recoveryCodes };
}

test("an admin sets a second factor up and requires it, which stops a member's open inbox until they have one", async ({
  page,
  admin,
  anotherBrowser,
  problems,
}) => {
  problems.allow(CUT_OFF);
  await storeMessages(from("Ana Ruiz"));
  const account = await createMember();
  const member = await openDashboard(await anotherBrowser(), account);

  await openDashboard(page, admin, "/dashboard/profile");
  await button(page, "Set up a second factor").click();
  const { recoveryCodes } = await enrol(page, admin);
  await expect(page.getByText("On, with 10 recovery codes left")).toBeVisible();
  await panelLink(page, "Settings").click();
  await expect(page.getByText("Still without one: Sample Member.")).toBeVisible();
  await page.getByLabel("Require a second factor of everyone").check();
  await button(page, "Save requirement").click();

  await expect(member.getByRole("heading", { level: 1 })).toHaveText("Set up a second factor");
  await enrol(member, account);
  await expectCards(member, ["Ana Ruiz"]);

  await button(page, "Logout").click();
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Admin Access");
  await signIn(page, admin);
  const code = page.getByLabel("Code", { exact: true });
  await code.fill(recoveryCodes[0]);
  await code.press("Enter");
  await expectCards(page, ["Ana Ruiz"]);
});

test("an admin downloads all that is held about a person, files included, and the log says so", async ({
  page,
  admin,
  request,
  arrive,
}) => {
  const files = { name: "Plan été.txt", mimeType: "text/plain", buffer: Buffer.from("Sample plan") };
  const sent = await request.post("/api/v1/messages/with-files", {
    multipart: { ...anEnquiry({ description: "Two racks" }), files },
  });
  const { id, reference } = (await sent.json()).data;
  await arrive(from("Bo Lee", { description: "Not hers" }));
  await openDashboard(page, admin);
  await page.request.post(`/api/v1/messages/${id}/notes`, { data: { text: "Rang her" } });

  await openCard(page, "Ana Ruiz");
  const download = page.waitForEvent("download");
  await chooseFromMore(page, "Download all from this address");
  const zip = unzipSync(readFileSync(await (await download).path()));
  expect(Object.keys(zip)).toEqual(["Read me.txt", "data.json", `${reference}/1 Plan été.txt`]);
  const [text, json, file] = Object.values(zip).map((bytes) => strFromU8(bytes));
  expect(text).toMatch(/Company: Sample Freight[^]+Two racks[^]+Note from Sample Admin.+\nRang her/);
  expect([file, (text + json).includes("Not hers")]).toEqual(["Sample plan", false]);

  await page.goto("/dashboard/settings#log");
  await expect(log(page).getByText("downloaded a person's data, from 1 message")).toBeInViewport();
});
