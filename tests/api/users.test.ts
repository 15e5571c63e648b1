import { beforeEach, expect, test } from "vitest";
import { callAuth, signInWithToken } from "../../scripts/smoke/firebase-rest";
import { createAccount, createAdmin } from "../support/accounts";
import { mailsWith } from "../support/mailbox";
import { connect, suite } from "../support/suite";
import { aClient, signedInAs } from "./client";

connect();

let account;
beforeEach(async () => void (account = await createAdmin()));

const loginStatus = async (password) =>
  (await aClient().post("/users/login", { email: account.email, password })).status;

test("login answers with the user and sets a cookie that scripts cannot read", async () => {
  const client = aClient();
  const { body, headers } = await client.post("/users/login", account);

  const user = { id: account.id, email: account.email, name: "Sample Admin", role: "admin" };
  expect(body).toEqual({ status: "success", data: { user } });
  expect(headers.getSetCookie()[0]).toMatch(/^__session=.+; Max-Age=1209600;.*; HttpOnly; SameSite=Lax$/);
  expect((await client.get("/users/me")).body).toEqual(body);
});

test("an account without the claim has the role user", async () => {
  const { data } = await aClient().post("/users/login", await createAccount());
  expect(data.user.role).toBe("user");
});

test("login forgives capitals in the address and spaces around both fields", async () => {
  const typed = { email: ` ${account.email.toUpperCase()} `, password: ` ${account.password} ` };
  expect((await aClient().post("/users/login", typed)).data.user.id).toBe(account.id);
});

test("a wrong password and an unknown address get the same answer", async () => {
  for (const email of [account.email, "nobody@linklight.example"]) {
    const { status, body, headers } = await aClient().post("/users/login", { email, password: "wrong" });
    expect([status, body]).toEqual([401, { status: "fail", message: "Incorrect email or password" }]);
    expect(headers.getSetCookie()).toEqual([]);
  }
});

test("login names each missing field", async () => {
  const { status, body } = await aClient().post("/users/login", { email: "ana" });
  expect([status, body.errors]).toEqual([
    400,
    { email: "Email is invalid", password: "Password is required" },
  ]);
});

test("the inbox token names this sign-in, and cannot change the account at Firebase", async () => {
  const client = await signedInAs(account);
  const { access: data } = (await client.get("/inbox")).data;

  const token = JSON.parse(Buffer.from(data.token.split(".")[1], "base64url"));
  expect(client.cookie).toContain(`=${token.claims.signInId}~`);
  expect(data.projectId).toBe(suite.projectId);

  const idToken = await signInWithToken(data);
  await callAuth(data, "update", { idToken, password: "another password" });
  await callAuth(data, "delete", { idToken: await signInWithToken(data) });
  expect([await loginStatus("another password"), await loginStatus(account.password)]).toEqual([401, 200]);
});

test("a user changes their display name", async () => {
  const client = await signedInAs(account);
  await client.patch("/users/me", { name: "  Zoë Sample " });
  expect((await client.get("/users/me")).data.user.name).toBe("Zoë Sample");
});

test("signing out other devices keeps this one", async () => {
  const [laptop, phone] = [await signedInAs(account), await signedInAs(account)];
  expect((await laptop.post("/users/logout-others")).data).toEqual({ ended: 1 });
  expect((await laptop.get("/users/me")).status).toBe(200);
  expect((await phone.get("/users/me")).status).toBe(401);
});

test("changing the password needs the current one, keeps this device and ends the others", async () => {
  const [laptop, phone] = [await signedInAs(account), await signedInAs(account)];
  const change = (currentPassword) =>
    laptop.post("/users/me/password", { currentPassword, newPassword: " a new password " });

  expect((await change("wrong")).body.errors).toEqual({ currentPassword: "Current password is incorrect" });
  expect((await change(account.password)).status).toBe(200);

  expect((await laptop.get("/users/me")).status).toBe(200);
  expect((await phone.get("/users/me")).status).toBe(401);
  expect([await loginStatus(account.password), await loginStatus("a new password")]).toEqual([401, 200]);
});

test("a forgotten password gets one answer for any address, and its link works once", async () => {
  const phone = await signedInAs(account);
  const ask = (email) => aClient().post("/users/forgot-password", { email });
  const answers = await Promise.all([ask(account.email), ask("nobody@linklight.example")]);
  expect(answers.map(({ body }) => body)).toEqual([{ status: "success" }, { status: "success" }]);
  const mails = () => mailsWith(`To: ${account.email}\r\nSubject: Reset`);
  await expect.poll(mails).toHaveLength(1);
  expect(await mailsWith("To: nobody@linklight.example")).toEqual([]);

  const [mail] = await mails();
  const link = new URL(/http\S+/.exec(mail.text)[0]);
  expect(link.origin + link.pathname).toBe(`${suite.origin}/reset-password`);
  const reset = (newPassword) =>
    aClient().post("/users/reset-password", { code: link.searchParams.get("oobCode"), newPassword });

  expect((await reset("short")).body.errors).toEqual({
    newPassword: "New password must be at least 8 characters",
  });
  expect((await reset("a new password")).status).toBe(200);
  expect((await reset("another password")).body.errors).toEqual({
    code: "This link has expired or has been used already",
  });
  expect((await phone.get("/users/me")).status).toBe(401);
  expect(await loginStatus("a new password")).toBe(200);
});
