import { expect, test } from "vitest";
import { getErasureTime } from "./erasure";

const lastActivityAt = "2026-01-01T00:00:00.000Z";
const filtered = { status: "spam", spamReason: "links", discardedAt: null, lastActivityAt };
const trashed = {
  status: "trash",
  spamReason: null,
  discardedAt: "2026-02-20T00:00:00.000Z",
  lastActivityAt,
};

test.for([
  ["what was filtered stays", filtered, {}, undefined],
  ["unless an admin has chosen otherwise", filtered, { erasesFilteredSpam: true }, "2026-01-31"],
  ["retention takes it too", filtered, { retentionDays: 90 }, "2026-04-01"],
  ["Trash has 30 days", trashed, { erasesFilteredSpam: true }, "2026-03-22"],
  ["or fewer, if retention comes first", trashed, { retentionDays: 60 }, "2026-03-02"],
])("%s", ([, message, settings, day]) => {
  expect(getErasureTime(message, { retentionDays: null, ...settings })).toBe(day && Date.parse(day));
});
