import type { Timestamp } from "firebase-admin/firestore";
import { toMinute } from "../contract/erasure-record";
import type { ImportedRow } from "../contract/import";
import { inGroups, MINUTE, SECOND } from "../contract/limits";
import { MAX_IDS_PER_QUERY, queries, type QuerySpec } from "../contract/queries";
import { findErasureTimes } from "../erasure/erased-senders";
import { listSenderKeys, toSender } from "../mail/sender-keys";
import { toQuery } from "../store/collections";

async function findMarkers(values: string[], toSpec: (group: string[]) => QuerySpec) {
  const groups = inGroups([...new Set(values)], MAX_IDS_PER_QUERY);
  const found = await Promise.all(groups.map((group) => toQuery(toSpec(group)).get()));
  return found.flatMap(({ docs }) => docs).filter((marker) => !marker.get("wasTakenBack"));
}

/** Up to format 6 a marker had no reference, so it is known by its message's time: to the second, or to the minute. */
async function findErasedTimes(times: Date[]) {
  const markers = await findMarkers(times.map(toMinute), queries.erasedFromMinutes);
  return new Set(
    markers
      .map((marker) => (marker.get("createdAt") as Timestamp).toMillis())
      .flatMap((time) => [time - (time % SECOND), time - (time % MINUTE)]),
  );
}

/** For each row, why importing it would undo an erasure, if it would. Only a row of our own export has a reference. */
export async function findErasedRows(rows: ImportedRow[]) {
  const exported = rows.flatMap(({ reference, createdAt }) => (reference ? { reference, createdAt } : []));
  const senderKeys = rows.map((row) => listSenderKeys(toSender(row)).filter(Boolean));
  const [erasedAt, markers, erasedTimes] = await Promise.all([
    findErasureTimes([...new Set(senderKeys.flat())]),
    findMarkers(
      exported.map(({ reference }) => reference),
      queries.erasedWithReferences,
    ),
    findErasedTimes(exported.map(({ createdAt }) => new Date(createdAt))),
  ]);
  const erasedReferences = new Set(markers.map((marker) => marker.get("reference") as string));

  return rows.map(({ reference, createdAt }, index) => {
    const time = Date.parse(createdAt);
    if (senderKeys[index]!.some((key) => Date.parse(erasedAt.get(key) ?? "") >= time))
      return "Its sender has been erased since";
    const isErased = reference && (erasedReferences.has(reference) || erasedTimes.has(time));
    return isErased ? "It was here before, and has been erased since" : undefined;
  });
}
