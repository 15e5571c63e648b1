import { readFileSync } from "node:fs";
import { beforeEach, expect, test, vi } from "vitest";
import { eraseSender } from "../../functions/src/erasure/sender";
import { receiveMail } from "../../functions/src/incoming/receive-mail";
import { sendDue } from "../../functions/src/jobs/jobs";
import { aPlainReport } from "../support/a-mail";
import { createAdmin } from "../support/accounts";
import { anEnquiryOfInes, entriesOf, INES, sendReply } from "../support/conversation";
import { mailsWith, recipientsOf } from "../support/mailbox";
import { clearStore, everythingStored, storedMessage } from "../support/store";
import { connect } from "../support/suite";

vi.mock("firebase-functions/logger");

connect("demo-reports");
const sam = await createAdmin("Sam Lee");
const OMAR = "omar@example.com";

beforeEach(clearStore);

/** Sam replies and marks the message handled, and then a report about that reply arrives. */
async function reportOnReply(compose, cc = []) {
  const { id, reference } = await anEnquiryOfInes();
  const { messageId } = await sendReply(id, sam, { marksHandled: true, cc });
  expect(await receiveMail(await compose(messageId, reference))).toEqual({ outcome: "joined", id });
  await sendDue();
  const [[reply], [report]] = [await entriesOf(id, "reply"), await entriesOf(id, "mail")];
  return { message: await storedMessage(id), delivery: reply.delivery, kind: report.mail.reportKind };
}

const saying = (words, fields) => (replyId) => aPlainReport(replyId, words, fields);

test("a bounce in plain words marks its reply, and brings the message back", async () => {
  const sample = readFileSync("tests/inputs/plain-bounce.eml", "utf8");
  const compose = (replyId, reference) =>
    Buffer.from(sample.replace("{REPLY-ID}", replyId).replace("{REFERENCE}", reference));
  expect(await reportOnReply(compose)).toMatchObject({
    kind: "failed",
    delivery: { state: "failed", detail: `${INES.email}: 550 5.1.1 No such mailbox` },
    message: { status: "open", isRead: false, conversation: { isUndelivered: true } },
  });
});

test("a bounce for a Cc leaves the customer reached, whoever else it names", async () => {
  const words = `Ask help@example.net.\n\n${OMAR}: 550 5.2.2 Full`;
  expect((await reportOnReply(saying(words), [OMAR])).delivery).toMatchObject({
    reached: [INES.email],
    missed: [{ address: OMAR, reason: "550 5.2.2 Full" }],
  });
});

test("a bounce that names no recipient is about the only one", async () => {
  expect((await reportOnReply(saying("550 5.2.2 Full"))).delivery.detail).toBe(
    `${INES.email}: 550 5.2.2 Full`,
  );
});

test.each([
  ["what happened", "Viestisi on käsitelty."],
  ["which of two recipients failed", "550 5.2.2 Full"],
])("a report that does not say %s claims nothing, and the owner is told", async (_what, words) => {
  const result = await reportOnReply(saying(words), [OMAR]);
  expect(result).toMatchObject({
    kind: "unclear",
    delivery: { state: "sent" },
    message: { status: "open", isRead: false, partyKeys: [INES.email, OMAR] },
  });
  expect((await mailsWith(`${result.message.id}.report`)).map(recipientsOf)).toEqual([[sam.email]]);
});

const FEEDBACK = {
  attachments: [{ contentType: "message/feedback-report", content: "Feedback-Type: abuse" }],
};

test.each([
  ["delayed", "handled", saying("Delivery has been delayed.")],
  ["delivered", "handled", saying("Your message was delivered.")],
  ["complaint", "open", saying("About your mail.", FEEDBACK)],
])(
  "a report of the kind %s leaves the reply sent, and its message is then %s",
  async (kind, status, compose) => {
    const result = await reportOnReply(compose);
    expect(result).toMatchObject({ kind, delivery: { state: "sent" }, message: { status } });
    expect(result.message.notices).not.toHaveProperty("report");
  },
);

test("a report goes with a recipient whom only the returned mail names", async () => {
  await reportOnReply(saying(`${INES.email}: 550 5.2.2 Full\n\nCc: ${OMAR}`), [OMAR]);
  await eraseSender(OMAR, sam);
  expect(await everythingStored()).not.toMatch(/omar/i);
});
