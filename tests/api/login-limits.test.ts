import { afterAll, beforeEach, expect, test } from "vitest";
import { createAdmin } from "../support/accounts";
import { anAddress } from "../support/an-enquiry";
import { startInstance } from "../support/function-instance";
import { mailsWith } from "../support/mailbox";
import { connect, suite } from "../support/suite";
import { aClient } from "./client";

const instance = await startInstance(connect());
afterAll(instance.kill);

let account;
beforeEach(async () => void (account = await createAdmin()));

const times = (count, call) => Promise.all(Array.from({ length: count }, (_, index) => call(index)));
const countOf = (status, answers) => answers.filter((answer) => answer.status === status).length;

const logIn = (address, credentials, headers, origin = instance.origin) =>
  aClient({ origin, address }).post("/users/login", credentials, headers);

test("one address gets five guesses at an account, across instances, and the admin still gets in", async () => {
  const stranger = anAddress();
  const wrong = { ...account, password: "wrong" };
  const answers = await times(8, (index) =>
    logIn(stranger, wrong, {}, index % 2 ? suite.origin : instance.origin),
  );

  expect([countOf(401, answers), countOf(429, answers)]).toEqual([5, 3]);
  expect((await logIn(stranger, account)).body.message).toBe(
    "Too many failed attempts. Please try again in 15 minutes.",
  );
  expect((await logIn(anAddress(), account)).status).toBe(200);
});

test("one address gets twenty guesses over all accounts", async () => {
  const stranger = anAddress();
  const answers = [];
  for (let index = 0; index < 21; index++) {
    answers.push(await logIn(stranger, { email: `${index}.${account.email}`, password: "wrong" }));
  }
  expect([countOf(401, answers), countOf(429, answers)]).toEqual([20, 1]);
});

test("an account takes fifty guesses from all addresses, and a device that it knows still gets in", async () => {
  const device = (await logIn(anAddress(), account)).headers.get("X-Known-Device");
  for (let index = 0; index < 50; index++) {
    expect((await logIn(anAddress(), { ...account, password: "wrong" })).status).toBe(401);
  }
  expect((await logIn(anAddress(), account)).status).toBe(429);
  expect((await logIn(anAddress(), account, { "X-Known-Device": `x${device}` })).status).toBe(429);
  expect((await logIn(anAddress(), account, { "X-Known-Device": device })).status).toBe(200);
});

test("logins that succeed use up nothing", async () => {
  const office = anAddress();
  for (let index = 0; index < 6; index++) expect((await logIn(office, account)).status).toBe(200);
});

test("an address may ask for ten reset links an hour, and an account gets three", async () => {
  const client = aClient({ origin: instance.origin });
  const answers = await times(11, () => client.post("/users/forgot-password", { email: account.email }));
  expect([countOf(200, answers), countOf(429, answers)]).toEqual([10, 1]);
  await expect.poll(() => mailsWith(`To: ${account.email}\r\nSubject: Reset`)).toHaveLength(3);
});
