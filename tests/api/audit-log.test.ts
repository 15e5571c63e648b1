import { beforeEach, expect, test } from "vitest";
import { audit } from "../../functions/src/store/audit-log";
import { createAdmin, createMember } from "../support/accounts";
import { clearStore, storeMessages } from "../support/store";
import { connect } from "../support/suite";
import { signedInAs } from "./client";

connect();
beforeEach(clearStore);

const account = await createAdmin();
const admin = await signedInAs(account);

test("the log says who exported, erased, imported or changed something, in no visitor's words", async () => {
  const [first, second] = await storeMessages({}, {}, {});
  const member = await createMember();
  await admin.post("/archive/selection", { ids: [first.id] });
  await admin.get("/archive");
  await admin.post("/archive/sender", { email: "ana@example.com" });
  await admin.patch("/settings", { blockedSenders: ["ana@example.com"], sendsReceipts: false });
  for (const { id } of [first, second, second]) await admin.delete(`/messages/${id}`);
  await admin.post("/messages/erase-sender", { email: "ana@example.com" });
  const rows = [{ row: 2, createdAt: "2024-03-05T13:07:09.000Z", email: "ana@example.com" }];
  await admin.post("/imports/one", { fileName: "Ana Ruiz.csv", rows });
  await admin.delete("/imports/one");
  await admin.delete(`/team/${member.id}`);
  await admin.post("/team", { email: member.email });

  const entries = (await admin.get("/audit-log")).data.data;
  const totals = {};
  for (const { action, count, subjects } of entries)
    totals[action] = subjects ?? (totals[action] ?? 0) + count;
  expect(Object.entries(totals)).toEqual([
    ["invited", [member.email]],
    ["removed", [member.email]],
    ["tookBack", 1],
    ["imported", 1],
    ["erasedSender", 1],
    ["erased", 2],
    ["changedSettings", ["blockedSenders"]],
    ["downloadedSender", 3],
    ["exported", 4],
  ]);
  expect(new Set(entries.map(({ by }) => by.id))).toEqual(new Set([account.id]));
  expect(JSON.stringify(entries)).not.toMatch(/Ruiz|ana@/);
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
