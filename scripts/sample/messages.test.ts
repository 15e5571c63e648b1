import { initializeApp } from "firebase-admin/app";
import { expect, test } from "vitest";
import { historyEntrySchema } from "../../functions/src/contract/history";
import { storedMessageSchema } from "../../functions/src/contract/message";
import { FIRST_SAMPLES, createSample } from "./messages";

// Making a message id needs an app, but no connection.
initializeApp({ projectId: "demo-samples" });
const withHistory = Array.from({ length: 1_000 }, (_, index) =>
  createSample(index, [{ id: "sam", name: "Sam" }]),
);
const samples = withHistory.map(({ message }) => message);

test("samples have the product's own shape, and words of their own", () => {
  for (const { message, history } of withHistory) {
    expect(storedMessageSchema.parse(message)).toEqual(message);
    expect(history.map((entry) => historyEntrySchema.parse(entry))).toEqual(history);
  }
  expect(new Set(samples.map(({ description }) => description)).size).toBe(samples.length);
});

test("no sample is due or handled before it arrived, or handled in the future", () => {
  const now = new Date().toISOString();
  const impossible = samples.filter(
    ({ createdAt, followUpOn, handledAt, lastActivityAt }) =>
      lastActivityAt > now ||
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

test("the first samples leave a pitch in Spam, with its signs", () => {
  const held = samples.slice(0, FIRST_SAMPLES).find(({ status }) => status === "spam");
  expect(held.spamSigns).toContain("offer");
});
