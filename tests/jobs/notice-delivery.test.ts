import { once } from "node:events";
import { createServer } from "node:http";
import { createServer as createTcpServer } from "node:net";
import { text } from "node:stream/consumers";
import { getAuth } from "firebase-admin/auth";
import { Webhook } from "standardwebhooks";
import { afterEach, beforeEach, expect, onTestFinished, test, vi } from "vitest";
import { isAddressRefused } from "../../functions/src/contract/delivery";
import { DAY, HOUR, MINUTE } from "../../functions/src/contract/limits";
import { submissionSchema } from "../../functions/src/contract/submission";
import { afterMessageWrite, sweep } from "../../functions/src/jobs/jobs";
import { receiveEnquiry } from "../../functions/src/messages/intake";
import { dismissFailedNotices, requeueFailedNotices } from "../../functions/src/notices/deliver";
import { leased } from "../../functions/src/notices/notice-state";
import { transitionNotices } from "../../functions/src/notices/notice-store";
import { collections } from "../../functions/src/store/collections";
import { updateSettings } from "../../functions/src/store/settings";
import { createAdmin } from "../support/accounts";
import { anAddress, anEnquiry } from "../support/an-enquiry";
import { mailsWith, recipientsOf } from "../support/mailbox";
import { clearStore, storedMessage, storedMessages } from "../support/store";
import { connect } from "../support/suite";

vi.mock("firebase-functions/logger");

connect("demo-notices");
await createAdmin();

const localDelivery = JSON.parse(process.env.LINKLIGHT_DELIVERY);
const deliverThrough = (delivery) => vi.stubEnv("LINKLIGHT_DELIVERY", JSON.stringify(delivery));
const pass = (milliseconds) => vi.setSystemTime(Date.now() + milliseconds);

beforeEach(clearStore);
afterEach(() => void vi.useRealTimers().unstubAllEnvs());

async function arrive(fields) {
  const { id } = await receiveEnquiry(submissionSchema.parse(anEnquiry(fields)), anAddress());
  const written = await collections.messages().doc(id).get();
  return { id, trigger: () => afterMessageWrite(written) };
}

async function arriveAndTrigger(fields) {
  const { id, trigger } = await arrive(fields);
  await trigger();
  return id;
}

const noticesOf = async (id) => (await storedMessage(id)).notices;

async function countByState(channel) {
  const counts = {};
  for (const { notices } of await storedMessages()) {
    counts[notices[channel].state] = (counts[notices[channel].state] ?? 0) + 1;
  }
  return counts;
}

async function listen(server) {
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void server.close());
  return `127.0.0.1:${server.address().port}`;
}

test("a trigger that fires five times at once, and again later, sends one mail", async () => {
  const { id, trigger } = await arrive();
  await Promise.all(Array.from({ length: 5 }, trigger));
  await trigger();
  expect(await mailsWith(id)).toHaveLength(1);
});

test("the sweep sends a notice whose trigger never fired", async () => {
  const { id } = await arrive();
  await sweep();
  expect(await mailsWith(id)).toHaveLength(1);
});

test("a sender that died holds its lease for three minutes, and then the sweep takes over", async () => {
  const { id } = await arrive();
  await transitionNotices(id, (notice, channel) => channel === "team" && leased(notice));
  await sweep();
  expect(await mailsWith(id)).toEqual([]);

  pass(3 * MINUTE);
  await sweep();
  expect(await mailsWith(id)).toMatchObject([{ messageId: `<${id}.team@linklight.example>` }]);
});

test("a mail server that hangs costs no message, and the notice is retried after a minute", async () => {
  deliverThrough({ smtp: { url: `smtp://${await listen(createTcpServer())}?greetingTimeout=100` } });
  const id = await arriveAndTrigger();
  expect((await noticesOf(id)).team).toMatchObject({ state: "failed", detail: "Greeting never received" });

  deliverThrough(localDelivery);
  pass(MINUTE);
  await sweep();
  expect((await noticesOf(id)).team).toMatchObject({ state: "sent", attempts: 2, dueAt: null });
});

test("a recipient who was refused is tried again, and the others are not mailed twice", async () => {
  const recipients = ["sales@Linklight.example", "support@nowhere.invalid"];
  await updateSettings({ recipients });
  const id = await arriveAndTrigger();
  expect((await noticesOf(id)).team).toMatchObject({
    state: "failed",
    detail: "The mail server refused support@nowhere.invalid",
  });

  pass(MINUTE);
  await sweep();
  await updateSettings({ recipients: recipients.with(1, "support@linklight.example") });
  await requeueFailedNotices(id);
  await sweep();
  expect((await noticesOf(id)).team).toMatchObject({ state: "sent", attempts: 3 });
  expect((await mailsWith(id)).map(recipientsOf)).toEqual([
    recipients.with(0, "sales@linklight.example"),
    ["support@linklight.example"],
  ]);
});

test("a summary that fails shows on the messages that waited for it, and is tried again", async () => {
  vi.stubEnv("LINKLIGHT_LIMIT_NOTICES", "1");
  await updateSettings({ recipients: ["sales@nowhere.invalid"] });
  await arriveAndTrigger();
  const id = await arriveAndTrigger();
  expect((await noticesOf(id)).team).toMatchObject({
    state: "failed",
    detail: expect.stringContaining("No such domain"),
  });

  await updateSettings({ recipients: ["sales@linklight.example"] });
  pass(MINUTE);
  await sweep();
  expect(await countByState("team")).toEqual({ sent: 1, summarised: 1 });
});

test("with no mail server the message is stored, and its notice is off", async () => {
  deliverThrough({});
  const id = await arriveAndTrigger();
  expect(await storedMessage(id)).toMatchObject({ notices: { team: { state: "off" } }, noticeDueAt: null });
});

test("the webhook is signed, and retried under one id without repeating the mail", async () => {
  const secret = `whsec_${btoa("a sample webhook secret")}`;
  const calls = [];
  const host = await listen(
    createServer(async (request, response) => {
      calls.push({ headers: request.headers, body: await text(request) });
      response.writeHead(calls.length === 1 ? 503 : 204, { Connection: "close" }).end();
    }),
  );
  deliverThrough({ ...localDelivery, webhook: { url: `http://sam:p%40ss@${host}/enquiries`, secret } });

  const id = await arriveAndTrigger({ company: "Société Müller" });
  expect((await noticesOf(id)).webhook).toMatchObject({
    state: "failed",
    detail: "The webhook answered 503",
  });
  pass(MINUTE);
  await sweep();

  expect(calls.map(({ headers }) => headers["webhook-id"])).toEqual([`msg_${id}`, `msg_${id}`]);
  expect(calls[1].headers.authorization).toBe(`Basic ${btoa("sam:p@ss")}`);
  expect(new Webhook(secret).verify(calls[1].body, calls[1].headers)).toMatchObject({
    type: "message.received",
    data: { id, company: "Société Müller" },
  });
  expect((await noticesOf(id)).webhook.state).toBe("sent");
  expect(await mailsWith(id)).toHaveLength(1);
});

test("no receipt is sent until they are switched on", async () => {
  expect((await noticesOf(await arriveAndTrigger())).receipt.state).toBe("off");
});

test("a receipt that is refused blames the visitor's address, is not tried again, and can be dismissed", async () => {
  await updateSettings({ sendsReceipts: true });
  const id = await arriveAndTrigger({ email: "ana@nowhere.invalid" });
  const { receipt } = await noticesOf(id);
  expect([isAddressRefused(receipt), receipt.dueAt]).toEqual([true, null]);

  await dismissFailedNotices(id);
  expect((await noticesOf(id)).receipt).toMatchObject({ state: "skipped", detail: receipt.detail });
});

test("a recipient whose account is disabled hears no more", async () => {
  const leaver = await createAdmin();
  await getAuth().updateUser(leaver.id, { disabled: true });
  await updateSettings({ recipients: [leaver.email, "sales@linklight.example"] });
  expect((await mailsWith(await arriveAndTrigger())).map(recipientsOf)).toEqual([
    ["sales@linklight.example"],
  ]);
});

test("an address gets one receipt a day, holding none of the sender's words", async () => {
  await updateSettings({ sendsReceipts: true });
  const email = `someone-${Date.now()}@example.net`;
  const write = (count) =>
    arriveAndTrigger({
      email,
      firstName: "www.prize.example",
      description: `https://prize.example/${count}`,
    });

  await Promise.all([1, 2, 3, 4, 5].map(write));
  const [receipt, ...others] = await mailsWith(`\nTo: ${email}`);
  expect(others).toEqual([]);
  expect(recipientsOf(receipt)).toEqual([email]);
  expect(receipt.subject + receipt.text).not.toMatch(/prize|Ruiz|Freight/);

  pass(DAY);
  await write(6);
  expect(await mailsWith(`\nTo: ${email}`)).toHaveLength(2);
});

test("past 60 in an hour, notices become one summary an hour and receipts stop", async () => {
  const team = `team-${Date.now()}@linklight.example`;
  await updateSettings({ sendsReceipts: true, recipients: [team] });
  for (let count = 0; count < 64; count++) await arrive({ email: `sender${count}@example.com` });
  await sweep();

  const summaries = async () => (await mailsWith(team)).filter(({ subject }) => subject.startsWith("Many"));
  expect(await mailsWith(team)).toHaveLength(61);
  expect(await summaries()).toHaveLength(1);
  expect(await countByState("receipt")).toEqual({ sent: 60, skipped: 4 });

  await arriveAndTrigger();
  expect(await mailsWith(team)).toHaveLength(61);
  pass(HOUR);
  await sweep();
  expect(await summaries()).toHaveLength(2);
  expect(await countByState("team")).toEqual({ sent: 60, summarised: 5 });
});
