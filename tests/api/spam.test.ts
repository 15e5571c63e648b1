import { randomUUID } from "node:crypto";
import { beforeEach, expect, test } from "vitest";
import { receiveMail } from "../../functions/src/incoming/receive-mail";
import { aMail } from "../support/a-mail";
import { createAdmin } from "../support/accounts";
import { anEnquiry, PITCH } from "../support/an-enquiry";
import { readInput } from "../support/mime";
import { clearStore, storedMessage, storeMessages } from "../support/store";
import { connect } from "../support/suite";
import { aClient, signedInAs } from "./client";

connect();
beforeEach(clearStore);

const account = await createAdmin();

const ODD =
  "Our orchard presses apples every autumn and the juice keeps all winter in sealed barrels. Twelve remain in the cellar.";

async function send(fields) {
  const enquiry = anEnquiry({ lastName: `Ruiz ${randomUUID()}`, ...fields });
  return storedMessage((await aClient().post("/messages", enquiry)).data.id);
}

/** Taken by this process, which is another instance than the API's. */
const mail = async (fields) => storedMessage((await receiveMail(await aMail(fields))).id);

test("a pitch waits in Spam unannounced, by the form and by mail, and the API lists its signs", async () => {
  const held = { status: "spam", spamReason: "signs", spamSigns: ["offer", "promise", "prompt", "wares"] };
  for (const message of [await send({ description: PITCH }), await mail({ text: PITCH })]) {
    expect(message.notices).toEqual({});
    expect(
      (await (await signedInAs(account)).get(`/messages/${message.id}/message`)).data.data,
    ).toMatchObject(held);
  }
});

test("a customer with many links in a signature reaches the Inbox", async () => {
  expect((await storedMessage((await receiveMail(readInput("signature-links"))).id)).status).toBe("open");
});

test("the form's timing and the provider's verdict are signs, and the timing is not stored", async () => {
  const rushed = await send({
    description: "Click here. Order now.",
    typedCharacters: 200,
    elapsedMs: 900.5,
  });
  expect(rushed.spamSigns).toEqual(["prompt", "tooFast"]);
  expect(rushed).not.toHaveProperty("elapsedMs");
  expect(
    (await send({ description: "Click here. Order now.", typedCharacters: 200, elapsedMs: null })).status,
  ).toBe("open");
  const flagged = await mail({ text: "Hello.", subject: "Hello", headers: { "X-Spam-Flag": "YES" } });
  expect(flagged.spamSigns).toEqual(["providerVerdict"]);
});

test("someone whom we have written to or allowed is never filtered, but naming them in Reply-To earns nothing", async () => {
  const conversation = { last: null, failedReplies: [], firstRepliedAt: new Date().toISOString() };
  await storeMessages({ email: "ines@example.com", partyKeys: ["ines@example.com"], conversation });
  await (await signedInAs(account)).patch("/settings", { allowedSenders: ["omar@example.com"] });

  for (const email of ["Ines@example.com", "omar@example.com"]) {
    const messages = [
      await send({ email, description: PITCH, homepage: "Ohio" }),
      await mail({ from: email, text: PITCH }),
      await mail({ from: "pest@offers.example", replyTo: email, text: PITCH }),
    ];
    expect(messages.map(({ status }) => status)).toEqual(["open", "open", "spam"]);
  }
});

test("a near copy is held on every instance from the moment of the mark, and only while the marked one is in Spam", async () => {
  const admin = await signedInAs(account);
  const { id } = await send({ description: ODD });
  const move = (status) => admin.patch(`/messages/${id}`, { status });
  async function sendCopies() {
    const text = ODD.replace("Twelve", "Nine");
    const copies = [
      await send({ description: text }),
      await mail({ text, from: `${randomUUID()}@example.com` }),
    ];
    return copies.map(({ spamSigns: [first] }) => first);
  }

  const [held, passed] = [
    ["nearCopy", "nearCopy"],
    [undefined, undefined],
  ];
  expect(await sendCopies()).toEqual(passed);
  await move("spam");
  expect(await sendCopies()).toEqual(held);
  await move("open");
  expect(await sendCopies()).toEqual(passed);
  await move("spam");
  expect(await sendCopies()).toEqual(held);
  await admin.delete(`/messages/${id}`);
  expect(await sendCopies()).toEqual(passed);
});

test("the team's phrases are tidied, take effect at once, and a bad one is refused by name", async () => {
  const admin = await signedInAs(account);
  const { data } = await admin.patch("/settings", { spamPhrases: [" Sealed   barrels ", "Sealed barrels"] });
  expect(data.settings.spamPhrases).toEqual(["Sealed barrels"]);
  expect((await send({ description: ODD })).spamSigns).toEqual(["teamPhrase"]);
  expect((await admin.patch("/settings", { spamPhrases: ["$$$"] })).body.errors).toEqual({
    spamPhrases: "“$$$” has no letter or digit to look for",
  });
});
