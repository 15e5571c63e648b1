import { expect, test } from "vitest";
import { migrateEntry, migrateMessage } from "./migrate";

const FAILED = { state: "failed", attempts: 1, dueAt: null };

test("a message of format 1 gains its topic's id and its last activity", () => {
  expect(migrateMessage({ topic: "Data Center", createdAt: "then" })).toMatchObject({
    topicId: "data-center",
    lastActivityAt: "then",
  });
});

test.each([
  [
    "keeps a topic's id",
    { topic: "Wi-Fi", topicId: "wireless", topicIdFor: "Wi-Fi" },
    { topicId: "wireless" },
  ],
  [
    "drops the id of an earlier topic",
    { topic: "VoIP", topicId: "wireless", topicIdFor: "Wi-Fi" },
    { topicId: "voip" },
  ],
  [
    "gives the true reason for spam",
    { spamReason: "flood", spamDetail: "blocked" },
    { spamReason: "blocked" },
  ],
  [
    "gives a corrected message to its last address, and keeps the first within erasure's reach",
    {
      email: "john@example.com",
      emailKey: "john@example.com",
      otherEmailKeys: ["joan@example.com"],
      corrections: [{ before: { email: "john@example.com" }, after: { email: "Joan@example.com" } }],
    },
    { emailKey: "joan@example.com", mentionedKeys: ["john@example.com"] },
  ],
  [
    "gives a call to its number",
    { email: "", emailKey: "", phone: "020 7946 0123" },
    { phoneKey: "tel:02079460123" },
  ],
  [
    "puts an imported row's other addresses within erasure's reach",
    {
      imported: { id: "old" },
      emailKey: "a@example.com",
      description: "Cc: a@example.com/(Bo@example.com).",
    },
    { mentionedKeys: ["bo@example.com"] },
  ],
  ["leaves a flood a flood", { spamReason: "flood" }, { spamReason: "flood" }],
  ["leaves what was let out of Spam", { spamReason: null, spamDetail: "list" }, { spamReason: null }],
  [
    "marks a notice that waits for its message to come back",
    { notices: { team: { state: "skipped", detail: "It was moved to spam first" } } },
    { notices: { team: { isPaused: true } } },
  ],
  [
    "knows a receipt that was refused for its address",
    {
      email: "a@example.com",
      notices: { receipt: { ...FAILED, detail: "all recipients were rejected: 550 5.1.1" } },
    },
    { notices: { receipt: { missed: [{ address: "a@example.com", cause: "badAddress" }] } } },
  ],
  ["says that a message was imported", { imported: { id: "one", row: 2 } }, { cameBy: "import" }],
])("format 7 %s, and a second run changes nothing", (_what, stored, expected) => {
  const migrated = migrateMessage(structuredClone(stored));
  expect(migrated).toMatchObject(expected);
  expect(Object.keys(migrated)).not.toContainEqual(expect.stringMatching(/spamDetail|topicIdFor/));
  expect(migrateMessage(structuredClone(migrated))).toEqual(migrated);
});

test("a failed reply says who lacks it", () => {
  const delivery = { ...FAILED, dueAt: "later", detail: "Refused", reached: ["ines@example.com"] };
  const reply = migrateEntry({ kind: "reply", to: "ines@example.com", cc: ["omar@example.com"], delivery });
  expect(reply.delivery.missed).toEqual([
    { address: "omar@example.com", cause: "temporary", reason: "Refused" },
  ]);
});

test("a reply that bounced has a bad address, and names nobody who is no longer its recipient", () => {
  const delivery = {
    ...FAILED,
    detail: "ines@example.com: 550 No such user",
    reached: ["erased@example.com"],
  };
  expect(migrateEntry({ kind: "reply", to: "ines@example.com", cc: [], delivery }).delivery).toMatchObject({
    reached: [],
    missed: [{ address: "ines@example.com", cause: "badAddress" }],
  });
});

test("undoing Not spam will put the true reason back", () => {
  const change = { kind: "change", before: { spamReason: "flood" }, after: { spamReason: null } };
  expect(migrateEntry(change, { spamDetail: "list" }).before).toEqual({ spamReason: "list" });
});

test("a first mail of format 6 is unfolded, and a reply still quotes no more of it", () => {
  const { mail } = migrateMessage(migrateMessage({ mail: { quoteStart: 6 } }));
  expect(mail).toMatchObject({ quoteStart: null, ownWordsEnd: 6 });
});

test("a machine's mail that format 6 let change nothing is told from one that is an answer now", () => {
  const migrate = (mail) => migrateEntry({ kind: "mail", mail: { origin: "machine", ...mail } }).mail;
  expect(migrate({})).toMatchObject({ origin: "unsorted", author: null });
  expect(migrate({ author: null }).origin).toBe("machine");
});
