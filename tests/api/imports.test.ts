import { beforeEach, expect, test } from "vitest";
import { NO_CONVERSATION } from "../../functions/src/contract/message";
import { collections } from "../../functions/src/store/collections";
import { createAdmin } from "../support/accounts";
import { clearStore, everythingStored, storedMessages, storeMessages } from "../support/store";
import { connect } from "../support/suite";
import { signedInAs } from "./client";

connect();
beforeEach(clearStore);

const admin = await signedInAs(await createAdmin());

const aRow = (row, fields) => ({
  row,
  createdAt: "2024-03-05T13:07:09.000Z",
  email: "ana@example.com",
  description: `Old words ${row}`,
  ...fields,
});
const send = async (id, rows, more) =>
  (await admin.post(`/imports/${id}`, { fileName: "old.csv", rows, ...more })).data;
const reasonsIn = ({ leftOut }) => leftOut.map(({ reason }) => reason);

test.each([
  [{}, { status: "handled", isRead: true }],
  [{ asOpen: true }, { status: "open", isRead: false }],
])("with %j an old enquiry keeps its date, is %j, and has no notice or owner", async (choice, standing) => {
  await admin.patch("/settings", { sendsReceipts: true });
  await send("one", [aRow(2, { extras: "Budget: 500" })], choice);
  const [stored] = await storedMessages();
  const { createdAt } = aRow(2);
  expect(stored).toMatchObject({
    ...standing,
    createdAt,
    lastActivityAt: createdAt,
    handledAt: null,
    noticeDueAt: null,
  });
  expect([stored.notices, stored.description]).toEqual([{}, "Old words 2\n\nBudget: 500"]);
});

test("nothing doubles: a part sent again, a row twice, the file again, or that file saved without seconds", async () => {
  const rows = [aRow(2), aRow(3), aRow(4, { description: "Old words 2" })];
  const answers = await Promise.all([send("one", rows), send("one", rows)]);
  expect(answers).toEqual(Array(2).fill({ imported: 2, leftOut: [{ row: 4, reason: "It repeats row 2" }] }));

  const again = await send("two", [
    aRow(2, { extras: "Budget: 007" }),
    aRow(3, { createdAt: "2024-03-05T13:07:00.000Z", email: "ANA@example.com" }),
  ]);
  expect(reasonsIn(again)).toEqual(
    Array(2).fill(expect.stringMatching(/^It is here already, as \w{4}-\w{4}$/)),
  );
  expect(await storedMessages()).toHaveLength(2);
  expect((await admin.get("/imports")).data.data).toMatchObject([
    { id: "one", fileName: "old.csv", count: 2 },
  ]);
});

test("a row of our own export is known by its reference, and keeps it in another inbox", async () => {
  const [{ reference }] = await storeMessages({});
  expect(await send("one", [aRow(2, { reference }), aRow(3, { reference: "7KQ2-M9XD" })])).toMatchObject({
    imported: 1,
    leftOut: [{ row: 2 }],
  });
  expect((await storedMessages()).map((message) => message.reference).sort()).toEqual(
    [reference, "7KQ2-M9XD"].sort(),
  );
});

test("someone who was erased is not brought back by the same file", async () => {
  await send("one", [aRow(2)]);
  await admin.post("/messages/erase-sender", { email: "ana@example.com" });
  expect(reasonsIn(await send("two", [aRow(2)]))).toEqual([
    "It was imported before, and has been erased since",
  ]);
});

test("taking an import back erases it with its notes, spares what was answered, and lets it be imported again", async () => {
  const rows = [aRow(2), aRow(3), aRow(4, { description: "Answered" })];
  await send("one", rows);
  await send("other", [aRow(5, { description: "Of another file" })]);
  const idOf = async (row) => (await storedMessages()).find(({ imported }) => imported.row === row).id;
  await admin.post(`/messages/${await idOf(3)}/notes`, { text: "Old words in a note" });
  const last = { id: "reply", kind: "reply", by: { id: "sam", name: "Sam" }, preview: "Yes" };
  await collections
    .messages()
    .doc(await idOf(4))
    .update({ conversation: { ...NO_CONVERSATION, last } });
  await admin.download("/inbox/index?tier=texts&refresh=true");
  expect(await everythingStored()).toMatch(/searchIndex.*Old words/);

  expect((await admin.delete("/imports/one")).data).toEqual({ erased: 2, kept: 1, isDone: true });
  expect(await everythingStored()).not.toContain("Old words");
  expect((await admin.get("/imports")).data.data).toMatchObject([{ id: "other" }]);
  expect(await send("again", rows)).toMatchObject({ imported: 2, leftOut: [{ row: 4 }] });
});
