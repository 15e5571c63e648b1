import { getFirestore } from "firebase-admin/firestore";
import { afterAll, beforeEach, expect, onTestFinished, test } from "vitest";
import { collections } from "../../functions/src/store/collections";
import { anEnquiry } from "../support/an-enquiry";
import { startInstance } from "../support/function-instance";
import { clearStore, everythingStored, storedMessages } from "../support/store";
import { connect } from "../support/suite";
import { aClient } from "./client";

const layout = connect("demo-limits");
const instances = await Promise.all([startInstance(layout), startInstance(layout)]);
afterAll(() => Promise.all(instances.map((instance) => instance.kill())));
beforeEach(clearStore);

const send = (address, enquiry = anEnquiry(), { origin } = instances[0]) =>
  aClient({ origin, address }).post("/messages", enquiry);

/** All at once, over both instances. */
function sendMany(count, addressOf) {
  const each = (_, index) => send(addressOf(index), anEnquiry(), instances[index % 2]);
  return Promise.all(Array.from({ length: count }, each));
}

const countWith = async (fields) =>
  (await storedMessages()).filter((message) =>
    Object.keys(fields).every((key) => message[key] === fields[key]),
  ).length;

test("twelve trainees behind one address are all in the Inbox", async () => {
  await sendMany(12, () => "192.0.2.12");
  expect(await countWith({ status: "open" })).toBe(12);
});

test("one network gets 30 into the Inbox and 170 into Spam, and is then refused, except for a repeat", async () => {
  const enquiry = anEnquiry();
  const first = await send("2001:db8:0:1::1", enquiry);
  for (let count = 0; count < 3; count++) await send("2001:db8:0:1::1", enquiry);
  const answers = await sendMany(204, (index) => `2001:db8:0:1::${index}`);

  const refused = answers.filter(({ status }) => status === 429);
  expect(refused).toHaveLength(5);
  expect(Number(refused[0].headers.get("Retry-After"))).toBeLessThanOrEqual(600);
  expect(refused[0].body.message).toMatch(
    /^Too many messages from your network. Please try again in \d+ min/,
  );
  expect(await countWith({ status: "open" })).toBe(30);
  expect(await countWith({ status: "spam", spamReason: "flood" })).toBe(170);

  expect((await send("2001:db8:0:1::1", enquiry)).data).toEqual(first.data);
  expect((await send("2001:db8:0:2::1")).status).toBe(201);
});

test("with 5,000 messages in ten minutes the whole site refuses more, except for a repeat", async () => {
  const batch = getFirestore().batch();
  for (let count = 0; count < 4_999; count++)
    batch.create(collections.messages().doc(), { createdAt: new Date() });
  await batch.commit();

  // A running instance recounts only every few seconds.
  async function freshInstance() {
    const instance = await startInstance(layout);
    onTestFinished(instance.kill);
    return instance;
  }
  const [before, after] = await Promise.all([freshInstance(), freshInstance()]);
  const enquiry = anEnquiry();
  expect((await send("192.0.2.1", enquiry, before)).status).toBe(201);
  expect((await send("192.0.2.2", anEnquiry(), after)).status).toBe(429);
  expect((await send("192.0.2.1", enquiry, after)).status).toBe(201);
  expect((await collections.messages().count().get()).data().count).toBe(5_000);
});

test("a limit is a setting", async () => {
  const strict = await startInstance(layout, { settings: { LINKLIGHT_LIMIT_ADDRESS_REFUSE: "1" } });
  onTestFinished(strict.kill);
  expect((await send("192.0.2.3", anEnquiry(), strict)).status).toBe(201);
  expect((await send("192.0.2.3", anEnquiry(), strict)).status).toBe(429);
});

test("the store holds no IP address, and the log is structured and holds nothing that was typed", async () => {
  const [{ origin, log }] = instances;
  await aClient({ origin }).post("/users/login", { email: "ana@example.com", password: "a typed password" });
  const { data } = await send("198.51.100.77");
  await expect.poll(log).toContain(data.id);

  expect(await everythingStored()).not.toContain("198.51.100");
  expect(log()).not.toMatch(/198\.51\.100|Ruiz|ana@|quote for|typed password/);
  const entries = log().trim().split("\n").map(JSON.parse);
  expect(entries.at(-1)).toEqual({
    severity: "INFO",
    message: "Message received",
    id: data.id,
    outcome: "stored",
  });
});
