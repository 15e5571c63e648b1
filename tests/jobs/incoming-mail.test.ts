import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { submissionSchema } from "../../functions/src/contract/submission";
import { receiveMail } from "../../functions/src/incoming/receive-mail";
import { changeMessages } from "../../functions/src/messages/change";
import { eraseMessage } from "../../functions/src/erasure/messages";
import { receiveEnquiry } from "../../functions/src/messages/intake";
import { sendDue } from "../../functions/src/jobs/jobs";
import { updateSettings } from "../../functions/src/store/settings";
import { aDeliveryReport, aMail, anAnswerTo } from "../support/a-mail";
import { createAdmin } from "../support/accounts";
import { anAddress, anEnquiry } from "../support/an-enquiry";
import { anEnquiryOfInes, entriesOf, INES, sendReply } from "../support/conversation";
import { mailsWith, recipientsOf } from "../support/mailbox";
import { clearStore, storedMessage, storedMessages } from "../support/store";
import { connect } from "../support/suite";

vi.mock("firebase-functions/logger");

connect("demo-incoming");
const sam = await createAdmin("Sam Lee");
const kim = await createAdmin("Kim Park");

beforeEach(clearStore);
afterEach(() => void vi.unstubAllEnvs());

/** A message of Ines's that Sam has replied to and marked as handled. */
async function answered(replyFields) {
  const message = await anEnquiryOfInes();
  return { ...message, sent: await sendReply(message.id, sam, { marksHandled: true, ...replyFields }) };
}

const take = async (mail) => receiveMail(await mail);

test("an answer reopens its message, makes it unread, lifts it and tells its owner alone", async () => {
  const { id, reference, sent } = await answered();
  const before = await storedMessage(id);
  expect(await take(anAnswerTo(sent, { text: "Go ahead." }))).toEqual({ outcome: "joined", id });

  const after = await storedMessage(id);
  expect(after).toMatchObject({
    status: "open",
    isRead: false,
    conversation: { last: { excerpt: "Go ahead." } },
  });
  expect(after.lastActivityAt > before.lastActivityAt).toBe(true);
  await sendDue();
  const [notice] = await mailsWith(`${id}.answer`);
  expect([notice.subject, recipientsOf(notice)]).toEqual([
    `Ines Costa has answered [${reference}]`,
    [sam.email],
  ]);
});

test("an answer brings a message back from Trash, and tells the team if nobody owns it", async () => {
  const { id, sent } = await answered();
  await changeMessages({ changeId: "one", ids: [id] }, { status: "trash", ownerId: null }, sam);
  await take(anAnswerTo(sent));
  await sendDue();
  expect(await storedMessage(id)).toMatchObject({ status: "open", discardedAt: null });
  expect(recipientsOf((await mailsWith(`${id}.answer`))[0])).toEqual([kim.email, sam.email]);
});

test("an answer joins although the provider replaced our Message-ID", async () => {
  const { id, sent } = await answered();
  await take(anAnswerTo({ ...sent, messageId: "<0100@provider.example>", subject: "Hello" }));
  expect(await entriesOf(id, "mail")).toMatchObject([{ mail: { isVerified: true } }]);
});

test("an answer to the receipt joins", async () => {
  await updateSettings({ sendsReceipts: true });
  const { id } = await receiveEnquiry(submissionSchema.parse(anEnquiry(INES)), anAddress());
  await sendDue();
  const [receipt] = await mailsWith(`${id}.receipt`);
  expect(receipt.replyTo.value[0].address).toBe("hello@linklight.example");
  await take(anAnswerTo(receipt));
  expect(await entriesOf(id, "mail")).toMatchObject([{ mail: { isVerified: true } }]);
});

test("Omar, in Cc, answers as himself, and the customer is still Ines", async () => {
  const { id, sent } = await answered({ cc: ["omar@example.com"] });
  await take(anAnswerTo(sent, { from: "Omar Haddad <omar@example.com>", cc: "new@example.com" }));

  expect(await entriesOf(id, "mail")).toMatchObject([
    { by: { name: "Omar Haddad" }, mail: { others: ["new@example.com"] } },
  ]);
  expect(await storedMessage(id)).toMatchObject({
    ...INES,
    partyKeys: ["ines@example.com", "omar@example.com"],
  });
  const next = await sendReply(id, sam);
  expect([recipientsOf(next), next.cc]).toEqual([["ines@example.com"], undefined]);
});

test("the id of an earlier mail joins a stranger's unverified, and makes them no party", async () => {
  const { id } = await take(aMail({ messageId: "<first@example.com>" }));
  await take(aMail({ from: "eve@example.com", inReplyTo: "<first@example.com>" }));
  expect(await entriesOf(id, "mail")).toMatchObject([{ mail: { isVerified: false } }]);
  expect((await storedMessage(id)).partyKeys).toEqual([]);
});

test("a reference in the subject joins a party's mail, and a stranger's is a new enquiry", async () => {
  const { id, reference, description } = await anEnquiryOfInes();
  const subject = `re: ${reference.toLowerCase()}`;
  expect(await take(aMail({ subject, from: "INES@Example.com" }))).toMatchObject({ outcome: "joined", id });

  const stranger = await take(aMail({ subject, from: "eve@example.com" }));
  expect(stranger.outcome).toBe("enquiry");
  const reply = await sendReply(stranger.id, sam);
  expect(reply.text + JSON.stringify(reply.headerLines)).not.toMatch(new RegExp(`${id}|ines|${description}`));
  expect(await entriesOf(id, "mail")).toHaveLength(1);
});

test("knowing a message's id is not enough to join it", async () => {
  const { id } = await answered();
  const guess = aMail({
    from: "eve@example.com",
    references: `<ll.${id}.${"0".repeat(32)}@linklight.example>`,
  });
  expect((await take(guess)).outcome).toBe("enquiry");
});

test("a new mail is an enquiry with notices and no receipt", async () => {
  await updateSettings({ sendsReceipts: true });
  const { id } = await take(aMail({ from: '"Costa, Ines" <ines@example.com>', text: "Two racks, please." }));
  await sendDue();
  const message = await storedMessage(id);
  expect(message).toMatchObject({ ...INES, company: "", cameBy: "mail", description: "Two racks, please." });
  expect(message.notices).toMatchObject({ team: { state: "sent" } });
  expect(message.notices).not.toHaveProperty("receipt");
});

test("a 5.1.1 report marks the reply that it is about, and brings the message back", async () => {
  const { id, sent } = await answered();
  await sendReply(id, sam);
  await take(aDeliveryReport(sent, "ines@example.com"));
  expect((await entriesOf(id, "reply")).map(({ delivery }) => delivery)).toMatchObject([
    { state: "failed", dueAt: null, detail: "ines@example.com: 550 5.1.1 No such user here" },
    { state: "sent" },
  ]);
  expect(await storedMessage(id)).toMatchObject({ status: "open", conversation: { isUndelivered: true } });
});

test("a report of a delay changes nothing", async () => {
  const { id, sent } = await answered();
  await take(aDeliveryReport(sent, "ines@example.com", "delayed"));
  expect(await storedMessage(id)).toMatchObject({
    status: "handled",
    conversation: { isUndelivered: false },
  });
  expect(await entriesOf(id, "mail")).toHaveLength(1);
});

const links = Array.from({ length: 8 }, (_, index) => `https://example.com/${index}`).join("\n");

test.each([
  ["a list", { headers: { "List-Id": "<news.example.com>" } }, { status: "spam", spamReason: "list" }],
  ["a machine", { headers: { "Auto-Submitted": "auto-generated" } }, { status: "open" }],
  ["an absence notice", { headers: { "X-Autoreply": "yes" } }, { status: "spam", spamReason: "machine" }],
  ["a person, full of links", { text: links }, { status: "open" }],
])("a new mail from %s", async (_who, fields, expected) => {
  expect(await storedMessage((await take(aMail(fields))).id)).toMatchObject(expected);
});

test("past a sender's limit their mail waits in Spam, and others' does not", async () => {
  vi.stubEnv("LINKLIGHT_LIMIT_MAIL_SENDER", "1");
  const statuses = [];
  for (const from of ["ines@example.com", "ines@example.com", "omar@example.com"])
    statuses.push((await storedMessage((await take(aMail({ from }))).id)).status);
  expect(statuses).toEqual(["open", "spam", "open"]);
});

test("answers join past a sender's limit, by our mark or by the reference, and do not count toward it", async () => {
  vi.stubEnv("LINKLIGHT_LIMIT_MAIL_SENDER", "1");
  const { sent } = await answered();
  const outcomes = [];
  for (const mail of [anAnswerTo(sent), anAnswerTo(sent), aMail({ subject: sent.subject })])
    outcomes.push((await take(mail)).outcome);
  expect(outcomes).toEqual(["joined", "joined", "joined"]);
  expect((await storedMessage((await take(aMail())).id)).status).toBe("open");
});

test("a mail is stored once, however many take it and whatever headers its way added", async () => {
  const raw = await aMail({ attachments: [{ filename: "a.txt", content: "a" }] });
  const copies = [raw, raw, Buffer.concat([Buffer.from("Received: from relay.example\r\n"), raw])];
  const outcomes = await Promise.all(copies.map((copy) => receiveMail(copy)));
  expect(outcomes.map(({ outcome }) => outcome).sort()).toEqual(["enquiry", "repeat", "repeat"]);
  expect(await storedMessages()).toHaveLength(1);
});

test("two mails that share a Message-ID both arrive", async () => {
  for (const text of ["One", "Two"]) await take(aMail({ messageId: "<same@example.com>", text }));
  expect(await storedMessages()).toHaveLength(2);
});

test("our own reply and notice are skipped", async () => {
  const { id } = await take(aMail());
  await sendDue();
  await sendReply(id, sam);
  const own = await mailsWith(id);
  expect(own).toHaveLength(2);
  for (const { source } of own) expect(await receiveMail(source)).toEqual({ outcome: "ownMail" });
});

test("an erased mail stays gone, and its sender's next arrives", async () => {
  const raw = await aMail({ messageId: "<gone@example.com>" });
  await eraseMessage((await receiveMail(raw)).id, sam);
  expect(await receiveMail(raw)).toEqual({ outcome: "repeat" });
  expect((await take(aMail({ inReplyTo: "<gone@example.com>" }))).outcome).toBe("enquiry");
});
