import { getAuth } from "firebase-admin/auth";
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { DAY, HOUR } from "../../functions/src/contract/limits";
import { queries } from "../../functions/src/contract/queries";
import { toQuery } from "../../functions/src/store/collections";
import { signInAtFirebase } from "../../functions/src/users/identity-toolkit";
import { isKnownDevice, knownDeviceToken } from "../../functions/src/users/password-attempts";
import { passwordGeneration } from "../../functions/src/users/password-record";
import { passwordLink } from "../../functions/src/users/password-reset";
import { hashPassword } from "../../functions/src/users/passwords";
import { endLapsedSignIns } from "../../functions/src/users/sign-ins";
import { createAdmin } from "../support/accounts";
import { anAddress } from "../support/an-enquiry";
import { everythingStored } from "../support/store";
import { connect, suite } from "../support/suite";
import { aClient, signedInAs } from "./client";
import { enrol } from "./enrol";

connect();

let account;
beforeEach(async () => void (account = await createAdmin()));
afterEach(() => void vi.useRealTimers());

const newCode = async () =>
  new URL(await passwordLink(account.email, suite.origin)).searchParams.get("oobCode");
const reset = (code) => aClient().post("/users/reset-password", { code, newPassword: "a new password" });
const isKnown = async (token) => isKnownDevice(account.email, await passwordGeneration(account.email), token);

async function agedBy(milliseconds, make) {
  vi.setSystemTime(Date.now() - milliseconds);
  return make().finally(() => vi.useRealTimers());
}

const opensFirebase = async (password) => Boolean(await signInAtFirebase(account.email, password));

test("a password that is reset or changed here opens our sign-in, not Firebase's, and is not stored", async () => {
  await reset(await newCode());
  expect(await opensFirebase("a new password")).toBe(false);
  const client = await signedInAs({ ...account, password: "a new password" });

  const newPassword = "another password";
  await client.post("/users/me/password", { currentPassword: "a new password", newPassword });
  expect([await opensFirebase(newPassword), await opensFirebase(hashPassword(newPassword))]).toEqual([
    false,
    true,
  ]);
  const stored = await everythingStored();
  for (const secret of [newPassword, hashPassword(newPassword), process.env.LINKLIGHT_PASSWORD_KEY])
    expect(stored).not.toContain(secret);
});

test("a password set in the console is hashed once a sign-in is complete, which ends nothing of ours", async () => {
  const { recoveryCodes } = await enrol(account);
  const { email, password } = account;
  await getAuth().updateUser(account.id, { password });
  const [link, device] = [await newCode(), await knownDeviceToken(email)];
  await aClient().post("/users/login", { email, password, code: "wrong" });
  expect(await opensFirebase(password)).toBe(true);

  const clients = [aClient(), aClient(), aClient()];
  await Promise.all(
    clients.map((client, index) =>
      client.post("/users/login", { email, password, code: recoveryCodes[index] }),
    ),
  );
  expect(await opensFirebase(password)).toBe(false);
  await endLapsedSignIns();
  for (const client of clients) expect((await client.get("/users/me")).status).toBe(200);
  expect([await isKnown(device), (await reset(link)).status]).toEqual([true, 200]);
});

test("a reset recovers an account whose key was lost", async () => {
  await getAuth().updateUser(account.id, { password: hashPassword(account.password, "a lost key") });
  expect((await aClient().post("/users/login", account)).status).toBe(401);
  await reset(await newCode());
  await signedInAs({ ...account, password: "a new password" });
});

test("checking a link leaves it unused, and refuses a used one", async () => {
  const code = await newCode();
  const check = async () => (await aClient().post("/users/reset-password/check", { code })).status;
  expect([await check(), (await reset(code)).status, await check()]).toEqual([200, 200, 400]);
});

test("using a link ends the older ones, and a link lasts an hour", async () => {
  expect((await reset(await agedBy(HOUR, newCode))).status).toBe(400);
  const [older, newer] = [await newCode(), await newCode()];
  expect([(await reset(newer)).status, (await reset(older)).status]).toEqual([200, 400]);
  expect((await reset(await newCode())).status).toBe(200);
});

test("changing the password ends a link too", async () => {
  const code = await newCode();
  const client = await signedInAs(account);
  await client.post("/users/me/password", {
    currentPassword: account.password,
    newPassword: "another password",
  });
  expect((await reset(code)).status).toBe(400);
});

test("a known device is forgotten after 90 days, and at a reset", async () => {
  expect(await isKnown(await agedBy(90 * DAY, () => knownDeviceToken(account.email)))).toBe(false);
  const token = await knownDeviceToken(account.email);
  expect(await isKnown(token)).toBe(true);

  const { headers } = await reset(await newCode());
  expect([await isKnown(token), await isKnown(headers.get("X-Known-Device"))]).toEqual([false, true]);
});

test("a reset lifts the lock that wrong passwords put on", async () => {
  const address = anAddress();
  const logIn = async (password) =>
    (await aClient({ address }).post("/users/login", { ...account, password })).status;
  for (let count = 0; count < 5; count++) await logIn("wrong");
  expect(await logIn(account.password)).toBe(429);

  await reset(await newCode());
  expect(await logIn("a new password")).toBe(200);
});

const signInCount = async () => (await toQuery(queries.userSignIns(account.id)).get()).size;

test.each([
  ["is disabled", (id) => getAuth().updateUser(id, { disabled: true })],
  ["is deleted", (id) => getAuth().deleteUser(id)],
  ["loses the claim", (id) => getAuth().setCustomUserClaims(id, {})],
  ["is signed out", (id) => agedBy(-5_000, () => getAuth().revokeRefreshTokens(id))],
])(
  "the sweep ends the sign-ins, and so the listeners, of an admin who %s in the console",
  async (_how, change) => {
    await signedInAs(account);
    await endLapsedSignIns();
    expect(await signInCount()).toBe(1);

    await change(account.id);
    await endLapsedSignIns();
    expect(await signInCount()).toBe(0);
  },
);

test("the sweep spares the device on which the password was changed", async () => {
  const client = await signedInAs(account);
  await client.post("/users/me/password", {
    currentPassword: account.password,
    newPassword: "another password",
  });
  await endLapsedSignIns();
  expect((await client.get("/users/me")).status).toBe(200);
});
