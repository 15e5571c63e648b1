import { getAuth } from "firebase-admin/auth";
import { beforeEach, expect, test } from "vitest";
import { readSettings } from "../../functions/src/store/settings";
import { passwordLink } from "../../functions/src/users/password-reset";
import { createAccount, createAdmin, createMember } from "../support/accounts";
import { mailsWith } from "../support/mailbox";
import { clearStore, storedMessage, storeMessages } from "../support/store";
import { connect, suite } from "../support/suite";
import { aClient, signedInAs } from "./client";
import { enrol } from "./enrol";

connect();
beforeEach(clearStore);

const account = await createAdmin();
const admin = await signedInAs(account);

const codeIn = (text) => /oobCode=(\S+)/.exec(text)[1];
const setPassword = async (code) =>
  (await aClient().post("/users/reset-password", { code, newPassword: "their own password" })).status;

test("whoever registered an address first is shut out by its invitation, and only the mailed link gets in", async () => {
  const squatter = await createAccount("Squatter");
  const { client } = await enrol(squatter);
  const earlierLink = await passwordLink(squatter.email, suite.origin);

  const { body } = await admin.post("/team", {
    email: ` ${squatter.email.toUpperCase()} `,
    name: "Sam Sample",
  });
  expect(body.data).toEqual({
    user: { id: squatter.id, email: squatter.email, name: "Sam Sample", role: "member" },
  });
  expect((await client.get("/users/me")).status).toBe(401);
  expect((await aClient().post("/users/login", squatter)).body.message).toBe("Incorrect email or password");
  expect(await setPassword(codeIn(earlierLink))).toBe(400);
  const standing = async () => (await admin.get("/team")).data.data.find(({ id }) => id === squatter.id);
  expect(await standing()).toMatchObject({ hasPassword: false, hasSecondFactor: false });

  const [mail] = await mailsWith(squatter.email);
  expect(await setPassword(codeIn(mail.text))).toBe(200);
  const member = await signedInAs({ email: squatter.email, password: "their own password" });
  expect((await member.get("/settings")).data.members).toContainEqual(body.data.user);
  expect(await standing()).toMatchObject({ hasPassword: true });

  await admin.post("/team", { email: squatter.email });
  expect((await member.get("/inbox")).status).toBe(200);
});

test("no team route acts on an admin", async () => {
  const other = await createAdmin();
  const client = await signedInAs(other);
  expect((await admin.post("/team", { email: other.email })).status).toBe(409);
  expect((await admin.delete(`/team/${other.id}`)).status).toBe(409);
  expect((await getAuth().getUser(other.id)).customClaims).toEqual({ admin: true });
  expect((await client.get("/team")).status).toBe(200);
});

test("an invitation whose mail is refused says so", async () => {
  const { status, body } = await admin.post("/team", { email: "sam@nowhere.invalid" });
  expect([status, body.message]).toEqual([
    502,
    expect.stringContaining("is a member, but the mail with their link did not go"),
  ]);
});

test("removing a member ends their sign-in, and hands on what is unfinished and their topics", async () => {
  const leaver = await createMember();
  const member = await signedInAs(leaver);
  const ownerId = leaver.id;
  const messages = await storeMessages(
    { ownerId },
    { ownerId, status: "handled", followUpOn: "2099-01-01" },
    { ownerId, status: "handled" },
  );
  await admin.patch("/settings", {
    recipients: [leaver.email],
    topicOwners: [{ topicId: "cabling", ownerId }],
  });

  expect((await admin.delete(`/team/${ownerId}?handTo=${ownerId}`)).status).toBe(400);
  expect((await admin.delete(`/team/${ownerId}?handTo=${account.id}`)).data).toEqual({
    handedOn: 2,
    topicsHandedOn: 1,
    handedTo: account.id,
    stillNotified: [],
  });
  expect((await member.get("/users/me")).status).toBe(401);
  const owners = await Promise.all(messages.map(async ({ id }) => (await storedMessage(id)).ownerId));
  expect(owners).toEqual([account.id, account.id, ownerId]);
  expect(await readSettings()).toMatchObject({
    recipients: [],
    topicOwners: [{ topicId: "cabling", ownerId: account.id }],
  });
  expect((await admin.delete(`/team/${ownerId}`)).data).toEqual({
    handedOn: 0,
    topicsHandedOn: 0,
    handedTo: account.id,
  });
});
