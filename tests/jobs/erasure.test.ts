import { FieldValue } from "firebase-admin/firestore";
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { addMinutesToMarkers } from "../../functions/src/backfill/collections";
import { importPartSchema } from "../../functions/src/contract/import";
import { DAY, HOUR } from "../../functions/src/contract/limits";
import { loggedEnquirySchema } from "../../functions/src/contract/submission";
import { eraseMessage } from "../../functions/src/erasure/messages";
import { eraseSender } from "../../functions/src/erasure/sender";
import { readSenderData } from "../../functions/src/erasure/sender-data";
import { storeFiles } from "../../functions/src/files/files";
import { importPart } from "../../functions/src/imports/import-part";
import { listImports, takeImportBack } from "../../functions/src/imports/imports";
import { receiveMail } from "../../functions/src/incoming/receive-mail";
import { eraseOld, sweep } from "../../functions/src/jobs/jobs";
import { changeMessages } from "../../functions/src/messages/change";
import { correctContact } from "../../functions/src/messages/corrections";
import { logEnquiry } from "../../functions/src/messages/log-enquiry";
import { toSender } from "../../functions/src/mail/sender-keys";
import { readAuditPage } from "../../functions/src/store/audit-log";
import { collections } from "../../functions/src/store/collections";
import { updateSettings } from "../../functions/src/store/settings";
import { aDeliveryReport, aMail, anAnswerTo } from "../support/a-mail";
import { createAdmin } from "../support/accounts";
import {
  aConversation,
  anEnquiryOfInes,
  attempt,
  deliveryOf,
  entriesOf,
  queue,
  sendReply,
  storeMails,
} from "../support/conversation";
import { interleave, killAt } from "../support/interrupt";
import { useMailServer } from "../support/smtp";
import { clearStore, everythingStored, storedMessage, storedMessages, storeMessages } from "../support/store";
import { connect } from "../support/suite";

vi.mock("firebase-functions/logger");

connect("demo-erasing");
const sam = await createAdmin("Sam Lee");

beforeEach(clearStore);
afterEach(() => void vi.useRealTimers().unstubAllEnvs());

const OMAR = { name: "Omar Haddad", address: "omar@example.com" };

const fileCount = async () => (await collections.files().listDocuments()).length;
const log = async () => (await readAuditPage()).data.map(({ action, count }) => `${action} ${count}`);

test("erasing a corrected address leaves nothing of the conversation, nor of the first address", async () => {
  const { id } = await aConversation(sam);
  await storeFiles([{ name: "draft.pdf", type: "", content: Buffer.from("draft") }], id);
  await correctContact(id, { email: "ines@example.org" }, sam);
  expect(await eraseSender("ines@example.org", sam)).toEqual({ erased: 1 });
  expect(await everythingStored()).not.toMatch(/ines|omar|quote|files\/|cleanups\/|example/i);
});

test.each(["first", "second"])(
  "an address mistyped %s is given nothing of the conversation, and is erased from it alone",
  async (when) => {
    const email = when === "first" ? "john@example.com" : "jon@example.com";
    const receipt = { state: "sent", attempts: 1, dueAt: null, detail: null, reached: ["john@example.com"] };
    const { id } = await anEnquiryOfInes({ email, description: "Joan's words", notices: { receipt } });
    if (when === "second") await correctContact(id, { email: "john@example.com" }, sam);
    await sendReply(id, sam, { text: "Our price for Joan" });
    await correctContact(id, { email: "joan@example.com" }, sam);

    expect(JSON.stringify(await readSenderData("john@example.com"))).not.toMatch(/joan/i);
    expect(await eraseSender("john@example.com", sam)).toEqual({ erased: 0, removedFrom: 1 });
    expect(await everythingStored()).not.toContain("john@");
    expect((await readSenderData("joan@example.com")).data).toMatchObject([
      {
        message: { description: "Joan's words" },
        conversation: [{ text: "Our price for Joan" }, { kind: "change" }],
      },
    ]);
  },
);

test("someone who was only in Cc is given no address but their own", async () => {
  const { id } = await anEnquiryOfInes();
  const sent = await sendReply(id, sam, { cc: [OMAR.address, "nobody@example.invalid"] });
  await receiveMail(await anAnswerTo(sent, { from: OMAR, cc: "ines@example.com", text: "Agreed" }));
  const held = await readSenderData(OMAR.address);
  expect(held.data[0].conversation.map(({ kind }) => kind)).toEqual(["reply", "mail"]);
  expect(JSON.stringify(held)).not.toMatch(/ines@|nobody@/);
});

test("a caller is found by their number in either spelling, but not a colleague of theirs who has an address", async () => {
  vi.stubEnv("LINKLIGHT_SITE_PHONE", "+44 20 7946 0000");
  for (const details of [
    { phone: "020 7946 0123" },
    { phone: "+44 (0)20 7946-0123" },
    { phone: "020 7946 0123", email: "colleague@example.com" },
    { phone: "+1 207 946 0123" },
  ])
    await logEnquiry(loggedEnquirySchema.parse({ firstName: "Caller", ...details }), sam);

  expect((await readSenderData(toSender({ phone: "+442079460123" }))).data).toHaveLength(2);
  expect(await eraseSender(toSender({ phone: "(020) 79460123" }), sam)).toEqual({ erased: 2 });
  expect(await storedMessages()).toHaveLength(2);
});

test("a second address in an imported row is erased from it, and no later import brings it back", async () => {
  const extras = "Email: ines@example.com; Omar@example.com, bomar@example.com.";
  const importRow = (description) => {
    const row = { row: 2, createdAt: "2026-03-01T10:20:30Z", email: "ines@example.com", description, extras };
    return importPart(description, importPartSchema.parse({ fileName: "old.csv", rows: [row] }), sam);
  };
  await importRow("First");
  expect(await eraseSender(OMAR.address, sam)).toEqual({ erased: 0, removedFrom: 1 });
  await importRow("Second");

  expect(await everythingStored()).not.toMatch(/\bomar@/i);
  expect((await storedMessages()).map(({ description }) => description.split("\n").at(-1))).toEqual(
    Array(2).fill("Email: ines@example.com; [erased], bomar@example.com."),
  );
});

test("an export from before an erasure brings back neither the person nor the message", async () => {
  const createdAt = "2026-03-01T10:20:30.000Z";
  const messages = await storeMessages(
    ...["person", "message", "older", "kept"].map((name, index) => ({
      email: `${name}@example.com`,
      reference: `AAAA-222${index + 2}`,
      createdAt: createdAt.replace("20:30", `2${index}:30`),
    })),
  );
  await eraseSender("person@example.com", sam);
  for (const { id } of messages.slice(1, 3)) await eraseMessage(id, sam);
  await collections.erasures().doc(messages[2].id).update({ reference: FieldValue.delete() });
  await addMinutesToMarkers();
  await collections.messages().doc(messages[3].id).delete();

  const rows = messages.map(({ email, reference, createdAt }, index) => ({
    row: index + 2,
    email,
    reference,
    createdAt,
  }));
  rows.push(
    { row: 6, email: "PERSON@example.com", createdAt },
    { row: 7, email: "new@example.com", createdAt },
  );
  const part = importPartSchema.parse({
    fileName: "export.csv",
    rows: rows.map((row) => ({ firstName: "A", description: "Hello", ...row })),
  });
  const { imported, leftOut } = await importPart("again", part, sam);
  expect([imported, leftOut.map(({ row }) => row)]).toEqual([2, [2, 3, 4, 6]]);
});

test("an erasure that loses to Restore is refused, and has taken nothing", async () => {
  const { id } = await anEnquiryOfInes({ status: "trash", trashedFrom: "open" });
  await storeMails(id, 25);
  const restore = () => changeMessages({ changeId: "back", ids: [id] }, { restore: true }, sam);
  const { reason } = await interleave(() => eraseMessage(id, sam, "trash"), 1, restore);
  expect([reason.status, (await entriesOf(id, "mail")).length, await log()]).toEqual([409, 25, []]);
});

test.each([2, 3, 4])(
  "an erasure that is killed at its write %i is logged, and the sweep finishes it",
  async (write) => {
    const { id } = await aConversation(sam);
    expect(await killAt(write, () => eraseMessage(id, sam))).toEqual({ status: "killed" });
    expect([await storedMessage(id), await log()]).toEqual([undefined, ["erased 1"]]);
    await sweep();
    expect(await everythingStored()).not.toMatch(/ines|omar|messages\/|files\/|cleanups\//i);
  },
);

test("an erasure of a sender that is killed has logged what it erased, and ends as one line", async () => {
  await storeMessages(...Array(40).fill({}));
  await killAt(3, () => eraseSender("ana@example.com", sam));
  expect([(await storedMessages()).length, await log()]).toEqual([10, ["erasedSender 30"]]);
  await sweep();
  expect([await storedMessages(), await log()]).toEqual([[], ["erasedSender 40"]]);
});

test("an address is found after more than 500 others", async () => {
  const { id } = await anEnquiryOfInes();
  const crowd = (mail) => Array.from({ length: 48 }, (_, index) => `cc-${mail}-${index}@example.com`);
  await storeMails(id, 12, (index) =>
    index < 11 ? { others: crowd(index) } : { from: OMAR, text: "Omar's words" },
  );
  expect((await readSenderData(OMAR.address)).data).toMatchObject([
    { conversation: [{ text: "Omar's words" }] },
  ]);
  expect(await eraseSender(OMAR.address, sam)).toEqual({ erased: 0, removedFrom: 1 });
  expect(await everythingStored()).not.toMatch(/omar/i);
});

test("a Cc is taken out of more mail than one commit holds, even if the first try is killed", async () => {
  const { id } = await anEnquiryOfInes();
  await storeMails(id, 60, () => ({ others: [OMAR.address], text: "x".repeat(195_000) }));
  await killAt(4, () => eraseSender(OMAR.address, sam));
  expect(await eraseSender(OMAR.address, sam)).toEqual({ erased: 0, removedFrom: 1 });
  const mails = await entriesOf(id, "mail");
  expect(mails.map(({ mail, text }) => [mail.others, text.length])).toEqual(Array(60).fill([[], 195_000]));
});

test.each([1, 2, 3])(
  "an upload whose message is erased before its write %i is refused, and leaves nothing",
  async (write) => {
    const { id } = await anEnquiryOfInes();
    const upload = () => storeFiles([{ name: "plan.pdf", type: "", content: Buffer.alloc(1_000_000) }], id);
    const { reason } = await interleave(upload, write, () => eraseMessage(id, sam));
    expect([reason?.status, await fileCount()]).toEqual([404, 0]);
  },
);

test("a Cc who is erased while the reply is being sent does not come back with its result", async () => {
  const smtp = await useMailServer();
  smtp.onMail = () => eraseSender(OMAR.address, sam);
  const reply = await queue((await anEnquiryOfInes()).id, sam, { cc: [OMAR.address] });
  await attempt(reply);
  expect(await deliveryOf(reply)).toMatchObject({ state: "sent", reached: ["ines@example.com"] });
  expect(await everythingStored()).not.toMatch(/omar/i);
});

test("erasing the one recipient who lacks a reply leaves it sent", async () => {
  const reply = await queue((await anEnquiryOfInes()).id, sam, { cc: ["omar@example.invalid"] });
  await attempt(reply);
  await eraseSender("omar@example.invalid", sam);
  expect((await deliveryOf(reply)).state).toBe("sent");
  expect((await storedMessage(reply.messageId)).conversation.failedReplies).toEqual([]);
  expect(await everythingStored()).not.toMatch(/omar/i);
});

test("a late bounce for an erased Cc does not say that the customer lacks the reply", async () => {
  const { id, sent } = await aConversation(sam);
  await eraseSender(OMAR.address, sam);
  await receiveMail(aDeliveryReport(sent, OMAR.address));
  expect(await entriesOf(id, "reply")).toMatchObject([{ delivery: { state: "sent", missed: [] } }]);
});

test("an address is taken out of a conversation that began with a report about someone else", async () => {
  const { id } = await receiveMail(aDeliveryReport({ headerLines: [] }, "ines@example.com"));
  await storeMails(id, 1, () => ({ from: OMAR }));
  expect(await eraseSender(OMAR.address, sam)).toEqual({ erased: 0, removedFrom: 1 });
  expect([(await storedMessage(id)).id, await everythingStored()]).toEqual([
    id,
    expect.not.stringMatching(/omar/i),
  ]);
});

const importRow = (row) =>
  importPart(
    "old",
    importPartSchema.parse({
      fileName: "old.csv",
      rows: [{ row, createdAt: "2024-03-05T13:07:09Z", phone: `555 010${row}` }],
    }),
    sam,
  );

test.each([0, 1])(
  "an import that is taken back after %i parts, while the next is on its way, leaves nothing",
  async (parts) => {
    if (parts > 0) await importRow(1);
    const { reason } = await interleave(
      () => importRow(2),
      1,
      () => takeImportBack("old", sam),
    );
    expect([reason.status, await storedMessages(), await listImports()]).toEqual([409, [], []]);
  },
);

test("the id of an import that was taken back is free again later", async () => {
  await takeImportBack("old", sam);
  vi.setSystemTime(Date.now() + HOUR);
  await sweep();
  expect(await importRow(1)).toEqual({ imported: 1, leftOut: [] });
});

test("the sweep finishes a take-back that was killed", async () => {
  await importRow(1);
  await killAt(2, () => takeImportBack("old", sam));
  await sweep();
  expect([await storedMessages(), await listImports(), await log()]).toEqual([
    [],
    [],
    ["tookBack 1", "imported 1"],
  ]);
});

test("a bounce that came after its message was erased goes with the address", async () => {
  await receiveMail(aDeliveryReport({ headerLines: [] }, "ines@example.com"));
  await eraseSender("ines@example.com", sam);
  expect(await storedMessages()).toEqual([]);
});

test("retention counts from the last reply or person's mail", async () => {
  const createdAt = new Date(Date.now() - 40 * DAY).toISOString();
  const [replied, , absent] = await storeMessages({ createdAt }, { createdAt }, { createdAt });
  await queue(replied.id, sam);
  const away = {
    from: absent.email,
    subject: absent.reference,
    headers: { "X-Autoreply": "yes" },
  };
  expect((await receiveMail(await aMail(away))).id).toBe(absent.id);
  await updateSettings({ retentionDays: 30 });
  await eraseOld();
  expect(await storedMessages()).toMatchObject([{ id: replied.id }]);
});

test("the sweep takes a file that nothing came to hold, and a draft's only after a week", async () => {
  const { id } = await aConversation(sam);
  const upload = { name: "a", type: "", content: Buffer.from("a") };
  await Promise.all([storeFiles([upload]), storeFiles([upload], id)]);
  const counts = [];
  for (const wait of [0, 2 * HOUR, 7 * DAY]) {
    vi.setSystemTime(Date.now() + wait);
    await sweep();
    counts.push(await fileCount());
  }
  expect(counts).toEqual([6, 5, 4]);
});
