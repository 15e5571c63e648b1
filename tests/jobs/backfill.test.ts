import { FieldValue, getFirestore } from "firebase-admin/firestore";
import { beforeEach, expect, onTestFinished, test, vi } from "vitest";
import { queries } from "../../functions/src/contract/queries";
import { findMentioningIds } from "../../functions/src/erasure/mentions";
import { storeFiles } from "../../functions/src/files/files";
import { backfill } from "../../functions/src/for-scripts";
import { collections, historyCollection, toQuery } from "../../functions/src/store/collections";
import { readSaved, savedMessages } from "../releases/saved";
import { startInstance } from "../support/function-instance";
import { interleave } from "../support/interrupt";
import { clearStore, storedMessages, storeMessages } from "../support/store";
import { connect } from "../support/suite";

vi.mock("firebase-functions/logger");

const layout = connect("demo-backfill");
const documents = Object.entries(readSaved("0.1.0", "documents.json"));
const messages = savedMessages("0.1.0");

beforeEach(async () => {
  await clearStore();
  const batch = getFirestore().batch();
  for (const [path, fields] of documents)
    if (path.startsWith("messages/")) batch.create(getFirestore().doc(path), fields);
  await batch.commit();
});

async function idsOnTopic(topicId) {
  const view = queries.view({ view: "inbox", topicIds: [topicId] });
  return (await toQuery(view).get()).docs.map(({ id }) => id).sort();
}

test("the backfill lets queries find old messages, and leaves their times and revisions", async () => {
  const onVoip = messages.filter(({ topic, status }) => topic === "VoIP & Video" && status === "open");
  expect(await idsOnTopic("voip-&-video")).toEqual([]);

  expect(await backfill()).toMatchObject({ upgraded: messages.length, isDone: true });

  expect(await idsOnTopic("voip-&-video")).toEqual(onVoip.map(({ id }) => id));
  expect(await storedMessages()).toMatchObject(
    messages.map(({ id, updatedAt, revision }) => ({ id, updatedAt, revision })),
  );
});

test("a backfill that is cut short carries on from its last page", async () => {
  expect(await backfill({ forMs: 0, pageSize: 5 })).toEqual({ checked: 5, upgraded: 5, isDone: false });
  const rest = messages.length - 5;
  expect(await backfill({ pageSize: 5 })).toEqual({ checked: rest, upgraded: rest, isDone: true });
  expect(await backfill()).toEqual({ checked: 0, upgraded: 0, isDone: true });
});

test("a change made while the backfill runs is kept", async () => {
  const changes = messages.map(({ id }) => collections.messages().doc(id).update({ ownerId: "meanwhile" }));
  await Promise.all([backfill({ pageSize: 2 }), ...changes, backfill()]);
  expect(await storedMessages()).toMatchObject(messages.map(() => ({ ownerId: "meanwhile" })));
});

test("the last pass upgrades an enquiry that an old instance stored after the first", async () => {
  await backfill();
  const [, fields] = documents.find(([path]) => path === `messages/${messages[0].id}`);
  await collections
    .messages()
    .doc("late")
    .create({ ...fields, topic: "Late", updatedAt: new Date() });

  expect(await backfill()).toMatchObject({ upgraded: 1, isDone: true });
  expect(await idsOnTopic("late")).toEqual(["late"]);
});

test("a mail that an old instance adds during the upgrade can still be found by its address", async () => {
  const [{ id }] = await storeMessages({ mentionedKeys: ["first@example.com"] });
  const mailFrom = (address) => ({
    kind: "mail",
    at: new Date().toISOString(),
    by: { id: "sender", name: address },
    text: "",
    files: [],
    mail: { from: { name: "", address }, others: [], origin: "person", quoteStart: null },
  });
  await historyCollection(id).add(mailFrom("first@example.com"));
  await interleave(backfill, 1, async () => {
    await historyCollection(id).add(mailFrom("late@example.com"));
    await collections
      .messages()
      .doc(id)
      .update({ mentionedKeys: ["first@example.com", "late@example.com"] });
  });
  expect(await findMentioningIds(["late@example.com"])).toEqual([id]);
});

test("the backfill deletes the chunks that format 6 left under no file", async () => {
  const [kept] = await storeFiles([{ name: "plan", type: "", content: Buffer.from("plan") }]);
  await collections
    .files()
    .doc("gone")
    .collection("chunks")
    .doc("3")
    .set({ data: Buffer.from("left") });
  await backfill();
  expect((await collections.files().listDocuments()).map(({ id }) => id)).toEqual([kept.id]);
});

test("the backfill lets erasure find an address in the headers of a mail that format 6 kept as a file", async () => {
  const content = Buffer.from("Cc: omar@example.com\r\n\r\nHello");
  const [{ id }] = await storeFiles([{ name: "Original mail.eml", type: "message/rfc822", content }]);
  await collections.files().doc(id).update({ addressKeys: FieldValue.delete() });
  await backfill();
  expect((await toQuery(queries.filesNaming("omar@example.com")).get()).size).toBe(1);
});

test("a later format's message keeps its number and its fields", async () => {
  const document = collections.messages().doc(messages[0].id);
  await document.update({ format: 99, added: "kept" });
  await backfill();
  expect((await document.get()).data()).toMatchObject({ format: 99, added: "kept" });
});

test("the backfill function works only for the deploy's key", async () => {
  const settings = { LINKLIGHT_BACKFILL_KEY: "sample-key" };
  const { origin, kill } = await startInstance(layout, { target: "backfill", settings });
  onTestFinished(kill);
  const call = (key) => fetch(origin, { method: "POST", headers: { Authorization: `Bearer ${key}` } });

  expect([(await call("sample-kex")).status, (await call("")).status]).toEqual([401, 401]);
  expect(await (await call("sample-key")).json()).toMatchObject({ upgraded: messages.length, isDone: true });
});
