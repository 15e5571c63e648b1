import { readFileSync } from "node:fs";
import { FieldValue } from "firebase-admin/firestore";
import { beforeEach, expect, test, vi } from "vitest";
import { stripQuote } from "../../functions/src/contract/mail";
import { eraseSender } from "../../functions/src/erasure/sender";
import { backfill } from "../../functions/src/for-scripts";
import { receiveMail } from "../../functions/src/incoming/receive-mail";
import { sendDue } from "../../functions/src/jobs/jobs";
import { receiptMail } from "../../functions/src/notices/mails";
import { queued } from "../../functions/src/outbox/delivery";
import { readIndexPage } from "../../functions/src/search/read";
import { refreshIndex } from "../../functions/src/search/refresh";
import { unpack } from "../../functions/src/search/shard";
import { collections, historyCollection } from "../../functions/src/store/collections";
import { aMail, anAnswerTo } from "../support/a-mail";
import { createAdmin } from "../support/accounts";
import { anEnquiryOfInes, entriesOf, sendReply, storeMails } from "../support/conversation";
import { mailsWith } from "../support/mailbox";
import { clearStore, storedMessage } from "../support/store";
import { connect } from "../support/suite";

vi.mock("firebase-functions/logger");

connect("demo-quotes");
const sam = await createAdmin("Sam Lee");

beforeEach(clearStore);

const OMAR = "omar@example.com";
const take = async (mail) => receiveMail(await mail);
const quote = (text) => `On 29/12/2026 09:00, Sam Lee wrote:\n${text.trim().replace(/^/gm, "> ")}`;

async function answered(replyFields = {}) {
  const message = await anEnquiryOfInes();
  return {
    ...message,
    sent: await sendReply(message.id, sam, { text: "Would Tuesday suit?", ...replyFields }),
  };
}

function takeInput(name, { sent, reference } = { sent: {} }) {
  const raw = readFileSync(`tests/inputs/${name}.eml`, "utf8");
  return take(Buffer.from(raw.replaceAll("{REPLY-ID}", sent.messageId).replaceAll("{REFERENCE}", reference)));
}

async function lastShown(id) {
  const { text, mail } = (await entriesOf(id, "mail")).at(-1);
  return stripQuote(text, mail);
}

/** The only message's row or text, as the index has it now. */
const indexed = async (tier) => unpack((await readIndexPage(tier)).shards[0])[0];
const searchedText = () => refreshIndex().then(async () => (await indexed("texts")).text);

test("a first mail has nothing folded, and its subject is on its card and in its notice", async () => {
  const { id } = await takeInput("own-words-folded");
  const { description, mail, reference } = await storedMessage(id);
  expect(stripQuote(description, mail)).toBe(description);
  expect(await indexed("rows")).toMatchObject({ subject: "Office move" });
  await sendDue();
  const [notice] = await mailsWith(`${id}.team`);
  expect(notice.subject).toBe(`New enquiry from Ines Roth [${reference}]: Office move`);
});

test.each([
  ["own-words-wrote", "no cables in the stairwell"],
  ["forward-folded", "kestrel7"],
])("%s shows whole and is searched, and a reply quotes only its writer", async (name, theirs) => {
  const message = await answered();
  await takeInput(name, message);
  expect(await lastShown(message.id)).toBe((await entriesOf(message.id, "mail"))[0].text);
  expect(await searchedText()).toContain(theirs);

  const { id: quotedId } = (await entriesOf(message.id, "mail"))[0];
  const { text } = await sendReply(message.id, sam, { cc: [OMAR], quotedId });
  expect(text).toMatch(/^> (Hello,|Can you fix)/m);
  expect(text).not.toContain(theirs);
});

test("our reply is folded under an Italian heading", async () => {
  const message = await answered();
  await takeInput("quote-unfolded", message);
  expect(await lastShown(message.id)).toBe("Yes, Tuesday.");
  expect((await storedMessage(message.id)).conversation.last.excerpt).toBe("Yes, Tuesday.");
});

test("a reply is folded with its signature and its quote, however many mails came after it", async () => {
  const { id, sent: first } = await answered();
  await take(anAnswerTo(first, { text: "Only after two o'clock." }));
  const sent = await sendReply(id, sam, { text: "Three, then." });
  await storeMails(id, 25);
  await take(anAnswerTo(sent, { text: `Good.\n\n${quote(sent.text)}` }));
  expect(await lastShown(id)).toBe("Good.");
});

test("our receipt is folded", async () => {
  const message = await anEnquiryOfInes({
    notices: { receipt: { ...queued(), state: "sent", dueAt: null } },
  });
  const { references, text } = receiptMail(message);
  await take(aMail({ references, text: `It is urgent.\n\n${quote(text)}` }));
  expect(await lastShown(message.id)).toBe("It is urgent.");
});

test("a later subject and Cc are searched, until that address is erased", async () => {
  const message = await answered();
  await takeInput("later-subject", message);
  expect(await searchedText()).toMatch(/Purchase order QW-88123[^]*payables@example.com/);
  expect(await indexed("rows")).toMatchObject({ subject: "Purchase order QW-88123" });
  await sendDue();
  expect((await mailsWith(`${message.id}.answer`))[0].text).toContain("Subject: Purchase order QW-88123");

  await eraseSender("payables@example.com", sam);
  expect((await indexed("texts")).text).not.toContain("payables");
});

test("erasing someone takes their subject out of search, and does not unfold what others quoted of them", async () => {
  const { id, sent } = await answered({ cc: [OMAR] });
  await take(anAnswerTo(sent, { from: OMAR, subject: "Kestrel", text: "The heron flies at dawn." }));
  const text = `So it does.\n\nOn 29/12/2026 09:00, ${OMAR} wrote:\n> The heron flies at dawn.`;
  await take(anAnswerTo(sent, { cc: OMAR, text }));
  await refreshIndex();
  expect(JSON.stringify(await indexed("rows"))).toContain("Kestrel");

  await eraseSender(OMAR, sam);
  expect(JSON.stringify([await indexed("rows"), await indexed("texts")])).not.toMatch(/kestrel|heron|omar/i);
  expect(await lastShown(id)).toBe("So it does.");
});

test("the backfill mends a guess that hid new words, in the mail, its excerpt and search", async () => {
  const { id } = await anEnquiryOfInes();
  const text = "See this.\n\nOn Monday, our landlord wrote:\nno cables in the stairwell.";
  await storeMails(id, 1, () => ({ text, subject: "Stairs", quoteStart: 9 }));
  await historyCollection(id).doc("mail-0").update({ "mail.innerQuotes": FieldValue.delete() });
  await collections.messages().doc(id).update({ format: 6, "conversation.subjects": [] });
  expect(await searchedText()).not.toContain("stairwell");

  await backfill();
  expect([await lastShown(id), await searchedText()]).toEqual([text, expect.stringContaining(text)]);
  expect((await storedMessage(id)).conversation).toMatchObject({
    last: { excerpt: text },
    subjects: ["Stairs"],
  });
  expect(await backfill()).toMatchObject({ upgraded: 0 });
});
