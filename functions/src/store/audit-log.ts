import { createHash, randomUUID } from "node:crypto";
import { FieldValue, type DocumentSnapshot } from "firebase-admin/firestore";
import { DAY } from "../contract/limits";
import { queries } from "../contract/queries";
import { AUDIT_PAGE_SIZE, auditEntrySchema, type AuditEntry } from "../contract/team";
import type { Actor } from "../contract/user";
import { collections, createMissing, toQuery } from "./collections";
import { retryOnConflict, type Writes } from "./optimistic";
import { signalTeamChange } from "./settings";

const RETENTION = 730 * DAY;

const expiryAfter = (at: string) => new Date(Date.parse(at) + RETENTION);

const hash = (text: string) => createHash("sha256").update(text).digest("hex");

export function toAuditEntry(read: DocumentSnapshot) {
  const parts = read.get("parts") as Record<string, number> | undefined;
  const total = parts && { count: Object.values(parts).reduce((sum, count) => sum + count) };
  return auditEntrySchema.parse({ ...read.data(), ...total, id: read.id });
}

interface Details extends Pick<AuditEntry, "count" | "subjects"> {
  /** Names an act that takes several calls or commits. They add up in one entry, dated by the last. */
  actId?: string;
  /** Names what a call has read, so that a repeat of it is not counted again. */
  part?: string;
}

/** Logs an act in the commit that does it, so that neither can happen without the other. */
export function logAct(
  writes: Writes,
  { id, name }: Actor,
  action: AuditEntry["action"],
  { count = 0, subjects, actId = randomUUID(), part }: Details,
) {
  const at = new Date().toISOString();
  const entry = collections.auditLog().doc(hash(`${action} ${id} ${actId}`));
  const amount =
    part === undefined
      ? { count: FieldValue.increment(count) }
      : { parts: { [hash(part).slice(0, 16)]: count } };
  const details = subjects ? { subjects } : amount;
  writes.merge(entry, { at, by: { id, name }, action, ...details, expiresAt: expiryAfter(at) });
}

/** Logs an act that wrote nothing to Firestore, or has written it already. A count of none is no act. */
export async function audit(by: Actor, action: AuditEntry["action"], details: Details) {
  if (details.count === 0 || details.subjects?.length === 0) return;
  await retryOnConflict((writes) => logAct(writes, by, action, details));
  // An open log follows. Not for counts, which come by the hundred and would each cost every inbox two calls.
  if (details.subjects) await signalTeamChange();
}

/** Reads a page and logs it. The cursor carries the act's id, so that all the pages make one entry. */
export async function auditPage<Page extends { data: unknown[]; next: string | null }>(
  by: Actor,
  action: AuditEntry["action"],
  cursor = "",
  read: (after: string) => Promise<Page>,
) {
  const [after = "", actId = randomUUID()] = cursor.split(".");
  const page = await read(after);
  await audit(by, action, { count: page.data.length, actId, part: after });
  return { ...page, next: page.next && `${page.next}.${actId}` };
}

export async function readAuditPage(cursor?: string) {
  const last = cursor ? await collections.auditLog().doc(cursor).get() : undefined;
  // An entry that has expired since had none but expired ones after it.
  if (last?.exists === false) return { data: [], next: null };
  const page = toQuery(queries.auditLog()).limit(AUDIT_PAGE_SIZE + 1);
  const { docs } = await (last ? page.startAfter(last) : page).get();
  const data = docs.slice(0, AUDIT_PAGE_SIZE).map(toAuditEntry);
  return { data, next: docs.length > data.length ? data.at(-1)!.id : null };
}

export const restoreAuditLog = (entries: AuditEntry[]) =>
  createMissing(
    collections.auditLog(),
    entries.map((entry) => ({ ...entry, expiresAt: expiryAfter(entry.at) })),
  );
