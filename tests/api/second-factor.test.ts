import { getAuth } from "firebase-admin/auth";
import { afterEach, expect, test } from "vitest";
import { queries } from "../../functions/src/contract/queries";
import { ownerOrTeam } from "../../functions/src/notices/recipients";
import { countMatches } from "../../functions/src/store/collections";
import { passwordLink } from "../../functions/src/users/password-reset";
import { resetTwoFactor } from "../../functions/src/users/second-factor";
import { codeFor, createAdmin, createMember } from "../support/accounts";
import { clearStore, everythingStored } from "../support/store";
import { connect, suite } from "../support/suite";
import { aClient, signedInAs } from "./client";
import { enrol, FACTOR } from "./enrol";

connect();
afterEach(clearStore);

const logIn = ({ email, password }, code) => aClient().post("/users/login", { email, password, code });
const statusOf = async (call) => (await call).status;

test("a factor is on only once confirmed, and then no sign-in is made without a code", async () => {
  const account = await createAdmin();
  const other = await signedInAs(account);
  expect((await other.post(FACTOR, { password: "wrong" })).body.errors).toEqual({
    password: "Password is incorrect",
  });
  await other.post(FACTOR, { password: account.password });
  expect(await statusOf(logIn(account))).toBe(200);

  const { client, secret, uri } = await enrol(account);
  expect(new URL(uri).searchParams.get("secret")).toBe(secret);
  expect([await statusOf(other.get("/users/me")), await statusOf(client.get("/inbox"))]).toEqual([401, 200]);

  const refusal = await logIn(account);
  expect([refusal.status, Object.keys(refusal.body.errors), refusal.headers.get("Set-Cookie")]).toEqual([
    401,
    ["code"],
    null,
  ]);
  expect(await countMatches(queries.userSignIns(account.id))).toBe(1);
  expect((await logIn({ ...account, password: "wrong" }, codeFor(secret, 1))).body.errors).toBeUndefined();
});

test("a code works once, even in a race, and as people type it", async () => {
  const account = await createAdmin();
  const { secret, usedCode, recoveryCodes } = await enrol(account);
  expect(await statusOf(logIn(account, usedCode))).toBe(401);

  for (const code of [
    codeFor(secret, 1).replace(/^.../, " $& "),
    recoveryCodes[0].toUpperCase().replace("-", " "),
  ]) {
    const statuses = await Promise.all([code, code].map((each) => statusOf(logIn(account, each))));
    expect(statuses.sort()).toEqual([200, 401]);
  }
  expect(await everythingStored()).not.toContain(recoveryCodes[1].slice(0, 5));
});

test("wrong codes from anywhere lock the account, a new password lifts nothing, and the admin command does", async () => {
  const account = await createAdmin();
  const { secret } = await enrol(account);
  for (let guess = 0; guess < 5; guess++)
    expect(await statusOf(logIn(account, codeFor(secret, 9)))).toBe(401);
  expect(await statusOf(logIn(account, codeFor(secret, 1)))).toBe(429);

  const code = new URL(await passwordLink(account.email, suite.origin)).searchParams.get("oobCode");
  const renewed = { ...account, password: "another password" };
  await aClient().post("/users/reset-password", { code, newPassword: renewed.password });
  expect([await statusOf(logIn(renewed)), await statusOf(logIn(renewed, codeFor(secret, 1)))]).toEqual([
    401, 429,
  ]);

  await resetTwoFactor(account.id);
  expect((await enrol(renewed)).recoveryCodes).toHaveLength(10);
});

test("replacing or removing a factor takes a code, and the old one holds until the new is confirmed", async () => {
  const account = await createAdmin();
  const { password } = account;
  const { client, recoveryCodes } = await enrol(account);
  for (const call of [client.post(FACTOR, { password }), client.post(`${FACTOR}/remove`, { code: "wrong" })])
    expect((await call).body.errors).toHaveProperty("code");

  const { secret } = (await client.post(FACTOR, { password, code: recoveryCodes[0] })).data;
  expect([
    await statusOf(logIn(account, codeFor(secret))),
    await statusOf(logIn(account, recoveryCodes[1])),
  ]).toEqual([401, 200]);
  const renewed = (await client.post(`${FACTOR}/confirm`, { code: codeFor(secret) })).data.recoveryCodes;
  expect(await statusOf(logIn(account, recoveryCodes[2]))).toBe(401);

  expect(await statusOf(client.post(`${FACTOR}/remove`, { code: renewed[0] }))).toBe(200);
  expect(await statusOf(logIn(account))).toBe(200);
});

test("once it is required, someone who is signed in already can only enrol, and nobody can remove theirs", async () => {
  const account = await createMember();
  const member = await signedInAs(account);
  const admin = await enrol(await createAdmin());
  await admin.client.patch("/settings", { requiresSecondFactor: true });

  expect([(await member.get("/users/me")).data.user.mustEnrol, await statusOf(member.get("/inbox"))]).toEqual(
    [true, 403],
  );
  const { secret } = (await member.post(FACTOR, { password: account.password })).data;
  await member.post(`${FACTOR}/confirm`, { code: codeFor(secret) });
  expect(await statusOf(member.get("/inbox"))).toBe(200);
  expect(await statusOf(admin.client.post(`${FACTOR}/remove`, { code: admin.recoveryCodes[0] }))).toBe(409);
});

test("notices follow a changed address only once it has signed in with a code", async () => {
  const account = await createAdmin();
  const { recoveryCodes } = await enrol(account);
  const email = `changed-${account.email}`;
  await getAuth().updateUser(account.id, { email });
  expect(await ownerOrTeam(account.id)).toEqual([account.email]);

  await logIn({ ...account, email }, recoveryCodes[0]);
  expect(await ownerOrTeam(account.id)).toEqual([email]);
});
