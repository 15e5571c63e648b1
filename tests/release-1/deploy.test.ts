import { afterAll, aroundAll, beforeEach, expect, onTestFinished, test, vi } from "vitest";
import { backfill } from "../../functions/src/backfill/backfill";
import { toApiMessage } from "../../functions/src/contract/message";
import { queries } from "../../functions/src/contract/queries";
import { afterMessageWrite, sweep } from "../../functions/src/jobs/jobs";
import { collections, toQuery } from "../../functions/src/store/collections";
import { withoutTriggers } from "../../scripts/emulators/triggers";
import { aClient, signedInAs } from "../api/client";
import { createAdmin } from "../support/accounts";
import { anEnquiry } from "../support/an-enquiry";
import { startInstance } from "../support/function-instance";
import { clearStore, storedMessage, storedMessages } from "../support/store";
import { connect } from "../support/suite";
import { savedMessages, savedPath, storeSavedMessages } from "./release-1";

// Half-way through a deploy: 0.1.0's function and today's run side by side, on 0.1.0's data.

vi.mock("firebase-functions/logger");

const layout = connect();
aroundAll((tests) => withoutTriggers(layout, tests));
const [old, current] = await Promise.all([
  startInstance(layout, { folder: savedPath("functions") }),
  startInstance(layout),
]);
afterAll(() => Promise.all([old.kill(), current.kill()]));
beforeEach(() => clearStore().then(storeSavedMessages));

const admin = await signedInAs(await createAdmin(), { origin: current.origin });
const throughOld = (method, path, body) =>
  fetch(`${old.origin}/api/v1${path}`, {
    method,
    headers: { "Content-Type": "application/json", Cookie: admin.cookie },
    body: JSON.stringify(body),
  }).then((response) => response.json());

async function idsOnTopic(topicId) {
  const view = queries.view({ view: "inbox", topicIds: [topicId] });
  return (await toQuery(view).get()).docs.map(({ id }) => id);
}

const sendOnRenamedTopic = async () =>
  (await aClient(current).post("/messages", anEnquiry({ topic: "Wi-Fi", topicId: "lasting" }))).data;

test("old messages read whole before the backfill, which lets queries find them and changes nothing else", async () => {
  const before = await storedMessages();
  const onVoip = before.filter(({ topic, status }) => topic === "VoIP & Video" && status === "open");
  expect(onVoip[0].topicId).toBe("voip-&-video");
  expect(await idsOnTopic("voip-&-video")).toEqual([]);

  expect(await backfill()).toMatchObject({ upgraded: before.length, isDone: true });

  expect((await idsOnTopic("voip-&-video")).sort()).toEqual(onVoip.map(({ id }) => id));
  expect((await storedMessages()).map(toApiMessage)).toEqual(savedMessages());
});

test("a backfill that is cut short carries on from its last page", async () => {
  // Older than any write that could still be on its way.
  const { docs } = await collections.messages().get();
  await Promise.all(docs.map(({ ref }) => ref.update({ updatedAt: new Date("2026-01-01") })));

  expect(await backfill({ forMs: 0, pageSize: 5 })).toEqual({ checked: 5, upgraded: 5, isDone: false });
  const rest = docs.length - 5;
  expect(await backfill({ pageSize: 5 })).toEqual({ checked: rest, upgraded: rest, isDone: true });
  expect(await backfill()).toEqual({ checked: 0, upgraded: 0, isDone: true });
});

test("a change made while the backfill runs is kept", async () => {
  const ids = savedMessages().map(({ id }) => id);
  const change = { changeId: "meanwhile", ids, changes: { topic: "IoT" } };
  await Promise.all([backfill({ pageSize: 2 }), throughOld("PATCH", "/messages", change), backfill()]);
  expect(await storedMessages()).toMatchObject(ids.map(() => ({ topic: "IoT", topicId: "iot" })));
});

test("the sweep finishes what the old function wrote after the backfill", async () => {
  await backfill();
  const { data: sent } = await throughOld("POST", "/messages", anEnquiry({ topic: "Late" }));
  const changed = await sendOnRenamedTopic();
  await throughOld("PATCH", `/messages/${changed.id}`, { topic: "Late" });
  expect((await storedMessage(changed.id)).topicId).toBe("late");

  await sweep();
  expect(await idsOnTopic("late")).toEqual([changed.id, sent.id]);
  expect(await idsOnTopic("lasting")).toEqual([]);
});

test("the trigger finishes such a write at once", async () => {
  const { id } = await sendOnRenamedTopic();
  await sweep();
  await throughOld("PATCH", `/messages/${id}`, { topic: "Late" });
  await afterMessageWrite(await collections.messages().doc(id).get());
  expect(await idsOnTopic("late")).toEqual([id]);
});

test("the old function works a new message without losing what it does not know", async () => {
  const { id } = await sendOnRenamedTopic();
  await throughOld("PATCH", "/messages", { changeId: "old", ids: [id], changes: { status: "trash" } });
  await throughOld("POST", `/messages/${id}/notes`, { text: "Called." });
  await throughOld("POST", "/messages/undo", { changeId: "old", ids: [id] });

  expect(await storedMessage(id)).toMatchObject({ revision: 4, status: "open", topicId: "lasting" });
  expect(await idsOnTopic("lasting")).toEqual([id]);
});

test("an old tab, which names a topic by its text, and an old change's Undo both set the id", async () => {
  const { id } = savedMessages().find(({ lastChange }) => lastChange.topic === "new-topic");
  await admin.post("/messages/undo", { changeId: "new-topic", ids: [id] });
  expect(await idsOnTopic("cloud-course")).toContain(id);

  await admin.patch(`/messages/${id}`, { topic: "Another Topic" });
  expect(await idsOnTopic("another-topic")).toEqual([id]);
});

test("a later format's message keeps its number and its fields, which the API does not show", async () => {
  const [{ id }] = savedMessages();
  await collections.messages().doc(id).update({ format: 99, internal: "kept" });

  const { data } = await admin.patch(`/messages/${id}`, { followUpOn: "2040-01-01" });
  await backfill();

  expect(Object.keys(data.data).sort()).toEqual(Object.keys(savedMessages()[0]).sort());
  expect((await collections.messages().doc(id).get()).data()).toMatchObject({ format: 99, internal: "kept" });
});

test("the backfill function works only for the deploy's key", async () => {
  const settings = { LINKLIGHT_BACKFILL_KEY: "sample-key" };
  const { origin, kill } = await startInstance(layout, { target: "backfill", settings });
  onTestFinished(kill);
  const call = (key) => fetch(origin, { method: "POST", headers: { Authorization: `Bearer ${key}` } });

  expect([(await call("sample-kex")).status, (await call("")).status]).toEqual([401, 401]);
  expect(await (await call("sample-key")).json()).toMatchObject({
    upgraded: savedMessages().length,
    isDone: true,
  });
});
