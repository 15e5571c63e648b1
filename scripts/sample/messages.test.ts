import { initializeApp } from "firebase-admin/app";
import { expect, test } from "vitest";
import { sampleMessage } from "./messages";

// Making a message id needs an app, but no connection.
initializeApp({ projectId: "demo-samples" });
const samples = Array.from({ length: 2_000 }, (_, index) => sampleMessage(index, "owner"));

test("no sample is due or handled before it arrived, or handled in the future", () => {
  const now = new Date().toISOString();
  const impossible = samples.filter(
    ({ createdAt, followUpOn, handledAt }) =>
      (followUpOn && followUpOn < createdAt.slice(0, 10)) ||
      (handledAt && (handledAt < createdAt || handledAt > now)),
  );
  expect(impossible).toEqual([]);
});

test("the first dozen show both an overdue and a coming follow-up", () => {
  const today = new Date().toISOString().slice(0, 10);
  const dates = samples.slice(0, 12).flatMap(({ followUpOn }) => followUpOn ?? []);
  expect(new Set(dates.map((date) => date < today))).toEqual(new Set([true, false]));
});
