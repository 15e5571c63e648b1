import { createHash } from "node:crypto";
import type { DocumentSnapshot } from "firebase-admin/firestore";
import { pluralise } from "../contract/figures";
import { joinRowText, type ImportedRow, type ImportPart, type LeftOut } from "../contract/import";
import { inGroups, MAX_IMPORT_ROWS, MINUTE } from "../contract/limits";
import type { StoredMessage } from "../contract/message";
import { MAX_IDS_PER_QUERY, queries } from "../contract/queries";
import { toActor, type Actor } from "../contract/user";
import { finishPendingCleanups } from "../erasure/messages";
import { HttpError } from "../errors/http-error";
import { toEmailKey } from "../mail/addresses";
import { newMessage } from "../messages/new-message";
import { logAct } from "../store/audit-log";
import { collections, readEach, toQuery } from "../store/collections";
import { createMessage, toMessage } from "../store/messages";
import { retryOnConflict } from "../store/optimistic";

const toMinute = (time: string) => Math.floor(Date.parse(time) / MINUTE);

/**
 * The same for the same enquiry, in whatever file. It leaves out what a spreadsheet alters on saving: the seconds, and
 * the spelling of a phone number. No key goes into it, since it must also hold in a project restored from a backup.
 */
function fingerprintRow({
  email,
  phone,
  firstName,
  lastName,
  createdAt,
  description,
  topic,
  extras,
}: ImportedRow) {
  const sender = toEmailKey(email) || phone?.replace(/\D/g, "").replace(/^0+/, "");
  const parts = [
    sender,
    toMinute(createdAt),
    `${firstName} ${lastName}`,
    description || `${topic ?? ""} ${extras}`,
  ].join("\0");
  return createHash("sha256").update(parts.replace(/\s+/g, " ")).digest("hex").slice(0, 32);
}

function toImportedMessage(imported: ImportedRow, importId: string, asOpen: boolean): StoredMessage {
  const { row, createdAt, reference, source, extras, ...enquiry } = imported;
  return {
    ...newMessage({ ...enquiry, description: joinRowText(imported) }, source, new Date(createdAt)),
    ...(reference && { reference }),
    // Without `handledAt`, which nobody knows, it stays out of Insights' handling times.
    ...(!asOpen && { status: "handled", isRead: true }),
    id: fingerprintRow(imported),
    imported: { id: importId, row },
  };
}

/** The messages that an export of ours was made from. They have ids of their own. */
async function findOriginals(rows: ImportedRow[]) {
  const references = [...new Set(rows.flatMap(({ reference }) => reference ?? []))];
  const lookups = inGroups(references, MAX_IDS_PER_QUERY).map((group) =>
    toQuery(queries.withReferences(group)).get(),
  );
  return (await Promise.all(lookups)).flatMap(({ docs }) => docs.map(toMessage));
}

/** Why a row must not be stored, if it must not. */
function findReasonToSkip(importId: string, earlier: StoredMessage | undefined, erasure: DocumentSnapshot) {
  if (earlier?.imported?.id === importId) return `It repeats row ${earlier.imported.row}`;
  if (earlier) return `It is here already, as ${earlier.reference}`;
  return erasure.exists && !erasure.get("wasTakenBack")
    ? "It was imported before, and has been erased since"
    : undefined;
}

/** One commit. Sending the same part again stores nothing more, and gets the same answer. */
export async function importPart(importId: string, { fileName, asOpen, rows }: ImportPart, by: Actor) {
  const messages = rows.map((row) => toImportedMessage(row, importId, asOpen));
  const ids = messages.map(({ id }) => id);

  return retryOnConflict(async (writes) => {
    const [record, stored, erasures, originals] = await Promise.all([
      collections.imports().doc(importId).get(),
      readEach(collections.messages(), ids),
      readEach(collections.erasures(), ids),
      findOriginals(rows),
    ]);
    if (record.get("takeBack"))
      throw new HttpError(409, "This import has been taken back, so no more was added");
    // A row that was taken back comes back under the same id, and must not find its old history.
    await finishPendingCleanups(erasures.filter(({ exists }) => exists));
    const known = new Map(
      stored.flatMap((read) => (read.exists ? [[read.id, toMessage(read)] as const] : [])),
    );
    const leftOut: LeftOut[] = [];
    let added = 0;

    for (const [index, message] of messages.entries()) {
      const [{ row }, erasure] = [rows[index]!, erasures[index]!];
      const earlier =
        known.get(message.id) ?? originals.find(({ reference }) => reference === message.reference);
      const isSentAgain = earlier?.imported?.id === importId && earlier.imported.row === row;
      if (isSentAgain) continue;
      const reason = findReasonToSkip(importId, earlier, erasure);
      if (reason) {
        leftOut.push({ row, reason });
        continue;
      }
      if (erasure.exists) writes.delete(erasure);
      createMessage(writes, message);
      known.set(message.id, message);
      added++;
    }

    const count = ((record.get("count") as number | undefined) ?? 0) + added;
    if (count > MAX_IMPORT_ROWS)
      throw new HttpError(413, `An import holds at most ${pluralise(MAX_IMPORT_ROWS, "message")}`);
    if (added > 0) {
      writes.put(record, { fileName, at: new Date().toISOString(), by: toActor(by), count });
      logAct(writes, by, "imported", { count: added, actId: importId });
    }
    return { imported: rows.length - leftOut.length, leftOut };
  });
}
