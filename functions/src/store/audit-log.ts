import { createHash, randomUUID } from "node:crypto";
import { FieldValue, type DocumentSnapshot } from "firebase-admin/firestore";
import { DAY, MINUTE } from "../contract/limits";
import { queries } from "../contract/queries";
import { AUDIT_PAGE_SIZE, auditEntrySchema, type AuditEntry } from "../contract/team";
import type { Actor } from "../contract/user";
import { collections, createMissing, toQuery } from "./collections";
import { retryOnConflict, type Writes } from "./optimistic";
import { signalTeamChange } from "./settings";

const RETENTION = 730 * DAY;

/** Large work comes as many calls. One person's calls of one kind in this while make one entry. */
const MERGED_WITHIN = 10 * MINUTE;

const expiryAfter = (at: string) => new Date(Date.parse(at) + RETENTION);

export const toAuditEntry = (read: DocumentSnapshot) =>
  auditEntrySchema.parse({ ...read.data(), id: read.id });

interface Details extends Pick<AuditEntry, "count" | "subjects"> {
  /** Names an act that takes several commits, whose counts then add up in one entry. */
  actId?: string;
}

/** Logs an act in the commit that does it, so that neither can happen without the other. */
export function logAct(
  writes: Writes,
  { id, name }: Actor,
  action: AuditEntry["action"],
  { count, subjects, actId }: Details,
) {
  const at = new Date().toISOString();
  const act = actId ?? (subjects ? randomUUID() : `${id} ${Math.floor(Date.now() / MERGED_WITHIN)}`);
  const entry = collections.auditLog().doc(createHash("sha256").update(`${action} ${act}`).digest("hex"));
  const details = subjects ? { subjects } : { count: FieldValue.increment(count ?? 0) };
  writes.merge(entry, { at, by: { id, name }, action, ...details, expiresAt: expiryAfter(at) });
}

/** Logs an act that wrote nothing to Firestore, or has written it already. A count of none is no act. */
export async function audit(by: Actor, action: AuditEntry["action"], details: Details) {
  if (details.count === 0 || details.subjects?.length === 0) return;
  await retryOnConflict((writes) => logAct(writes, by, action, details));
  // An open log follows. Not for counts, which come by the hundred and would each cost every inbox two calls.
  if (details.subjects) await signalTeamChange();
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
