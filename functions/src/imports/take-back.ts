import type { DocumentSnapshot } from "firebase-admin/firestore";
import { MAX_ROWS_PER_PART, SECOND } from "../contract/limits";
import { MAX_IDS_PER_QUERY, queries } from "../contract/queries";
import type { Sortable } from "../contract/search-index";
import type { Actor } from "../contract/user";
import { deleteExpiredFiles } from "../files/files";
import { eraseSome, markErased } from "../messages/erase";
import { reindex } from "../search/reindex";
import { audit } from "../store/audit-log";
import { toQuery } from "../store/collections";
import { toMessage, updateMessage } from "../store/messages";
import { retryOnConflict, type Writes } from "../store/optimistic";
import { importDocument } from "./records";

/** Short, so that the caller can show progress, and the index is rewritten within Hosting's 60 seconds. */
const TIME_PER_CALL = 5 * SECOND;

/** Unlike an erasure, this must not stand in the way of importing the file again. */
const MARK = { wasTakenBack: true };

function fateOf(stored: DocumentSnapshot) {
  const { revision, conversation, outcome, followUpOn } = toMessage(stored);
  if (conversation.last ?? outcome ?? followUpOn) return "inUse";
  return revision > 1 ? "changed" : "untouched";
}

async function takeSomeBack(writes: Writes, importId: string) {
  const { docs } = await toQuery(queries.fromImport(importId)).limit(MAX_ROWS_PER_PART).get();
  const those = (fate: ReturnType<typeof fateOf>) => docs.filter((stored) => fateOf(stored) === fate);
  const [untouched, changed, inUse] = [those("untouched"), those("changed"), those("inUse")];

  for (const stored of inUse) updateMessage(writes, stored, { imported: null });
  // Nothing hangs on a message that nobody has touched, which spares a query for each.
  for (const stored of untouched) markErased(writes, stored, MARK);
  const fitted =
    untouched.length === 0 && changed.length > 0
      ? await eraseSome(writes, changed.slice(0, MAX_IDS_PER_QUERY), MARK)
      : 0;
  return {
    erased: [...untouched, ...changed.slice(0, fitted)],
    kept: inUse.length,
    isDone: docs.length === 0,
  };
}

/** Erases part of an import. A message that has since had a reply, a mail, an outcome or a follow-up date is today's work, and stays. */
export async function takeImportBack(importId: string, by: Actor) {
  const [record, deadline] = [importDocument(importId), Date.now() + TIME_PER_CALL];
  const erased: Sortable[] = [];
  let [kept, isDone] = [0, false];
  while (!isDone && Date.now() < deadline) {
    const part = await retryOnConflict((writes) => takeSomeBack(writes, importId));
    erased.push(...part.erased.map(toMessage).map(({ id, createdAt }) => ({ id, createdAt })));
    kept += part.kept;
    isDone = part.isDone;
  }
  await Promise.all([deleteExpiredFiles(), reindex(erased), audit(by, "tookBack", { count: erased.length })]);
  if (isDone) await record.delete();
  return { erased: erased.length, kept, isDone };
}
