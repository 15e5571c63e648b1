import { beforeEach, expect, test } from "vitest";
import { audit, auditPage } from "../../functions/src/store/audit-log";
import { createAdmin, createMember } from "../support/accounts";
import { clearStore, storeMessages } from "../support/store";
import { connect } from "../support/suite";
import { signedInAs } from "./client";

connect();
beforeEach(clearStore);

const account = await createAdmin();
const admin = await signedInAs(account);

/** Oldest first. */
const summarise = (entries) =>
  entries.map(({ action, count, subjects }) => [action, subjects ?? count]).reverse();

test("the log says who exported, erased, imported or changed something, in no visitor's words", async () => {
  const [first, second] = await storeMessages({}, {}, {});
  const member = await createMember();
  await admin.post("/archive/selection", { ids: [first.id] });
  await admin.get("/archive");
  await admin.post("/archive/sender", { email: "ana@example.com" });
  await admin.patch("/settings", { blockedSenders: ["ana@example.com"], sendsReceipts: false });
  for (const { id } of [first, second, second]) await admin.delete(`/messages/${id}`);
  await admin.post("/messages/erase-sender", { email: "ana@example.com" });
  const rows = [{ row: 2, createdAt: "2024-03-05T13:07:09.000Z", email: "ana@example.org" }];
  await admin.post("/imports/one", { fileName: "Ana Ruiz.csv", rows });
  await admin.delete("/imports/one");
  await admin.delete(`/team/${member.id}`);
  await admin.post("/team", { email: member.email });

  const entries = (await admin.get("/audit-log")).data.data;
  expect(summarise(entries)).toEqual([
    ["exported", 1],
    ["exported", 3],
    ["downloadedSender", 3],
    ["changedSettings", ["blockedSenders"]],
    ["erased", 1],
    ["erased", 1],
    ["erasedSender", 1],
    ["imported", 1],
    ["tookBack", 1],
    ["removed", [member.email]],
    ["invited", [member.email]],
  ]);
  expect(new Set(entries.map(({ by }) => by.id))).toEqual(new Set([account.id]));
  expect(JSON.stringify(entries)).not.toMatch(/Ruiz|ana@/);
});

test("an act of several calls has one line, in which a repeated call counts once", async () => {
  const ids = (await storeMessages({}, {}, {})).map(({ id }) => id);
  for (const part of [ids.slice(0, 2), ids.slice(2), ids.slice(2)])
    await admin.post("/archive/selection", { ids: part, actId: "first" });
  await admin.post("/archive/selection", { ids, actId: "second" });
  const read = async (after) => ({ data: [1, 2], next: after ? null : "last" });
  const { next } = await auditPage(account, "downloadedSender", undefined, read);
  await Promise.all([next, next].map((cursor) => auditPage(account, "downloadedSender", cursor, read)));
  for (const id of ids) await admin.delete(`/messages/${id}?actId=all`);

  const row = (number) => ({
    row: number,
    createdAt: "2024-03-05T13:07:09Z",
    email: `${number}@example.com`,
  });
  const addRow = (id, number) => admin.post(`/imports/${id}`, { fileName: "old.csv", rows: [row(number)] });
  await addRow("one", 2);
  await addRow("one", 3);
  await admin.delete("/imports/one");
  await addRow("two", 2);

  expect(summarise((await admin.get("/audit-log")).data.data)).toEqual([
    ["exported", 3],
    ["exported", 3],
    ["downloadedSender", 4],
    ["erased", 3],
    ["imported", 2],
    ["tookBack", 2],
    ["imported", 1],
  ]);
});

test("its pages hold each entry once", async () => {
  await Promise.all(
    Array.from({ length: 51 }, (_, index) => audit(account, "invited", { subjects: [`${index}`] })),
  );
  const first = (await admin.get("/audit-log")).data;
  const second = (await admin.get(`/audit-log?cursor=${first.next}`)).data;
  expect([
    new Set([...first.data, ...second.data].map(({ id }) => id)).size,
    second.data.length,
    second.next,
  ]).toEqual([51, 1, null]);
});
