import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { getErasureTime } from "../../functions/src/contract/erasure";
import { DAY, MINUTE } from "../../functions/src/contract/limits";
import { submissionSchema } from "../../functions/src/contract/submission";
import { eraseOld, sweep } from "../../functions/src/jobs/jobs";
import { changeMessages } from "../../functions/src/messages/change";
import { eraseSender } from "../../functions/src/erasure/sender";
import { receiveEnquiry } from "../../functions/src/messages/intake";
import { collections } from "../../functions/src/store/collections";
import { readSettings, updateSettings } from "../../functions/src/store/settings";
import { anAddress, anEnquiry } from "../support/an-enquiry";
import { clearStore, everythingStored, storedMessages, storeMessages } from "../support/store";
import { connect } from "../support/suite";

vi.mock("firebase-functions/logger");

connect("demo-erasure");
beforeEach(clearStore);
afterEach(() => void vi.useRealTimers());

const pass = (milliseconds) => vi.setSystemTime(Date.now() + milliseconds);

const ADMIN = { id: "admin", name: "Sample Admin" };

const change = ({ id }, changes) =>
  changeMessages({ changeId: crypto.randomUUID(), ids: [id] }, changes, ADMIN);

async function namesLeftAfter(days) {
  pass(days * DAY);
  await eraseOld();
  return (await storedMessages()).map(({ lastName }) => lastName).sort();
}

test("after 30 days Trash and marked spam are erased, but never what was only filtered", async () => {
  const [trashed, marked, restored] = await storeMessages(
    ...["Trashed", "Marked", "Restored", "Open"].map((lastName) => ({ lastName })),
    { lastName: "Filtered", status: "spam", spamReason: "links" },
  );
  await change(trashed, { status: "trash" });
  await change(marked, { status: "spam" });
  await change(restored, { status: "trash" });
  await change(restored, { restore: true });

  expect(await namesLeftAfter(29.9)).toHaveLength(5);
  expect(await namesLeftAfter(0.2)).toEqual(["Filtered", "Open", "Restored"]);
  expect(await namesLeftAfter(4_000)).toEqual(["Filtered", "Open", "Restored"]);
});

test("filtered spam goes after 30 days once an admin has chosen so, but not what was marked lately", async () => {
  const createdAt = new Date(Date.now() - 31 * DAY).toISOString();
  const [marked] = await storeMessages(
    { lastName: "Marked", createdAt },
    { lastName: "Old", status: "spam", spamReason: "links", createdAt },
    { lastName: "Recent", status: "spam", spamReason: "trap" },
  );
  await change(marked, { status: "spam" });
  await updateSettings({ erasesFilteredSpam: true });
  expect(await namesLeftAfter(0)).toEqual(["Marked", "Recent"]);
});

test("the erasure of a sender reports what is left, and the sweep finishes it and forgets the address", async () => {
  await storeMessages({ email: "other@example.com" }, ...Array(100).fill({}));
  expect(await eraseSender("ana@example.com", ADMIN, 60)).toEqual({ erased: 60, remaining: 40 });

  await sweep();
  expect(await storedMessages()).toMatchObject([{ email: "other@example.com" }]);
  expect(await everythingStored()).not.toContain("ana@example.com");
});

test("a retention period erases every older message", async () => {
  const old = { lastName: "Old", createdAt: new Date(Date.now() - 91 * DAY).toISOString() };
  await storeMessages({ lastName: "Recent" }, ...Array(60).fill(old));
  await updateSettings({ retentionDays: 90 });
  expect(await namesLeftAfter(0)).toEqual(["Recent"]);
});

test.for([
  { erasesFilteredSpam: false, retentionDays: null },
  { erasesFilteredSpam: true, retentionDays: 90 },
])("with %o, a message goes at the time that the inbox gives for it", async (chosen) => {
  const createdAt = new Date(Date.now() - 10 * DAY).toISOString();
  const [trashed, marked] = await storeMessages(
    { lastName: "Trashed", createdAt: new Date(Date.now() - 70 * DAY).toISOString() },
    { lastName: "Marked", createdAt },
    { lastName: "Filtered", status: "spam", spamReason: "links", createdAt },
    { lastName: "Open", createdAt },
  );
  await change(trashed, { status: "trash" });
  await change(marked, { status: "spam" });
  await updateSettings(chosen);
  const settings = await readSettings();
  const foretold = (await storedMessages()).map((message) => ({
    name: message.lastName,
    time: getErasureTime(message, settings) ?? Infinity,
  }));

  const times = foretold.map(({ time }) => time).filter(Number.isFinite);
  const moments = [...times.flatMap((time) => [time - MINUTE, time + MINUTE]), Date.now() + 4_000 * DAY];
  for (const moment of moments.sort((a, b) => a - b)) {
    vi.setSystemTime(moment);
    const staying = foretold.filter(({ time }) => time > moment).map(({ name }) => name);
    expect(await namesLeftAfter(0)).toEqual(staying.sort());
  }
});

test("the hash of an IP address is gone after ten minutes, and a submission's fingerprint after a day", async () => {
  await receiveEnquiry(
    submissionSchema.parse(anEnquiry({ homepage: "filtered, so no notice" })),
    anAddress(),
  );
  async function countsAfter(milliseconds) {
    pass(milliseconds);
    await sweep();
    return [(await collections.quotas().get()).size, (await collections.submissions().get()).size];
  }
  expect(await countsAfter(9 * MINUTE)).toEqual([1, 1]);
  expect(await countsAfter(MINUTE)).toEqual([0, 1]);
  expect(await countsAfter(DAY)).toEqual([0, 0]);
});
