import { createHash } from "node:crypto";
import { FieldValue, type DocumentSnapshot } from "firebase-admin/firestore";
import { DAY, MINUTE } from "../contract/limits";
import { queries } from "../contract/queries";
import { AUDIT_PAGE_SIZE, auditEntrySchema, type AuditEntry } from "../contract/team";
import type { Actor } from "../contract/user";
import { collections, createMissing, toQuery } from "./collections";
import { signalTeamChange } from "./settings";

const KEPT_FOR = 730 * DAY;

/** Large work comes as many calls. One person's calls of one kind in this while make one entry. */
const MERGED_WITHIN = 10 * MINUTE;

const expiryOf = (at: string) => new Date(Date.parse(at) + KEPT_FOR);

const toEntry = (read: DocumentSnapshot) => auditEntrySchema.parse({ ...read.data(), id: read.id });

/** A count of none is no event. */
export async function audit(
  { id, name }: Actor,
  action: AuditEntry["action"],
  { count, subjects }: Pick<AuditEntry, "count" | "subjects">,
) {
  if (count === 0 || subjects?.length === 0) return;
  const at = new Date().toISOString();
  const spell = JSON.stringify([id, action, Math.floor(Date.now() / MERGED_WITHIN)]);
  const log = collections.auditLog();
  const entry = count ? log.doc(createHash("sha256").update(spell).digest("hex")) : log.doc();
  const details = count ? { count: FieldValue.increment(count) } : { subjects };
  await entry.set({ at, by: { id, name }, action, ...details, expiresAt: expiryOf(at) }, { merge: true });
  // An open log follows. Not for counts, which come by the hundred and would each cost every inbox two calls.
  if (!count) await signalTeamChange();
}

export async function readAuditPage(cursor?: string) {
  const last = cursor ? await collections.auditLog().doc(cursor).get() : undefined;
  // An entry that has expired since had none but expired ones after it.
  if (last?.exists === false) return { data: [], next: null };
  const page = toQuery(queries.auditLog()).limit(AUDIT_PAGE_SIZE + 1);
  const { docs } = await (last ? page.startAfter(last) : page).get();
  const data = docs.slice(0, AUDIT_PAGE_SIZE).map(toEntry);
  return { data, next: docs.length > data.length ? data.at(-1)!.id : null };
}

export const readAuditLog = async () => (await toQuery(queries.auditLog()).get()).docs.map(toEntry);

export const restoreAuditLog = (entries: AuditEntry[]) =>
  createMissing(
    collections.auditLog(),
    entries.map((entry) => ({ ...entry, expiresAt: expiryOf(entry.at) })),
  );
