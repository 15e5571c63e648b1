import type { DocumentSnapshot } from "firebase-admin/firestore";
import { listFiles, type HistoryEntry } from "../contract/history";
import type { MailFacts } from "../contract/mail";
import type { Message } from "../contract/message";
import { queries } from "../contract/queries";
import { SENDER_ACTOR } from "../contract/user";
import { deleteExpiredFiles, readFileRecords, releaseFiles } from "../files/files";
import { toEmailKey } from "../mail/addresses";
import { reindex } from "../search/reindex";
import { toQuery } from "../store/collections";
import { readHistory, toEntry } from "../store/history";
import { toMessage, updateMessage } from "../store/messages";
import { retryOnConflict, type Writes } from "../store/optimistic";
import { eraseSome } from "./erase";
import { summarise } from "./exchanges";

const NOBODY = { name: "", address: "" };

const lessKey = (addresses: string[], key: string) => addresses.filter((each) => toEmailKey(each) !== key);

const factsWithout = (mail: MailFacts, key: string) => ({ ...mail, others: lessKey(mail.others, key) });

/** A mail from the address leaves an empty entry, which keeps an old backup from bringing it back. */
function entryWithout(entry: HistoryEntry, key: string): HistoryEntry {
  if (entry.kind === "reply" && lessKey([entry.to, ...entry.cc], key).length <= entry.cc.length) {
    // The reason for a failure can quote the address.
    const delivery = { ...entry.delivery, detail: null, reached: lessKey(entry.delivery.reached ?? [], key) };
    return { ...entry, to: lessKey([entry.to], key)[0] ?? "", cc: lessKey(entry.cc, key), delivery };
  }
  if (entry.kind !== "mail") return entry;
  const { from, others, origin } = entry.mail;
  const isNamed = lessKey(others, key).length < others.length;
  if (toEmailKey(from.address) !== key && !(isNamed && origin === "deliveryReport"))
    return isNamed ? { ...entry, mail: factsWithout(entry.mail, key) } : entry;

  const blank = { from: NOBODY, others: [], subject: "", mailId: null, quoteStart: null };
  return {
    ...entry,
    by: SENDER_ACTOR,
    text: "",
    files: [],
    mail: { ...entry.mail, ...blank, problem: "erased" },
  };
}

async function removeFrom(writes: Writes, stored: DocumentSnapshot, key: string) {
  const history = await readHistory(stored.id);
  const before = history.map(toEntry);
  const after = before.map((entry) => entryWithout(entry, key));
  for (const [index, { id, ...fields }] of after.entries())
    if (after[index] !== before[index]) writes.put(history[index]!, fields);

  const kept = new Set(listFiles(after).map(({ id }) => id));
  releaseFiles(
    writes,
    await readFileRecords(listFiles(before).flatMap(({ id }) => (kept.has(id) ? [] : id))),
  );
  const message = toMessage(stored);
  const mail = message.mail && factsWithout(message.mail, key);
  updateMessage(writes, stored, { ...summarise({ ...message, mail }, after), mail });
}

/** Takes an address, and the mails from it, out of other people's messages while `goesOn`. Returns out of how many. */
export async function eraseMentions(key: string, goesOn: () => boolean) {
  const changed: Message[] = [];
  while (goesOn()) {
    const found = await retryOnConflict(async (writes) => {
      const [stored] = (await toQuery(queries.mentioning(key)).limit(1).get()).docs;
      // A report that found no message to join is about nothing but that address.
      if (stored && toMessage(stored).mail?.origin === "deliveryReport") await eraseSome(writes, [stored]);
      else if (stored) await removeFrom(writes, stored, key);
      return stored;
    });
    if (!found) break;
    changed.push(toMessage(found));
  }
  if (changed.length > 0) await Promise.all([deleteExpiredFiles(), reindex(changed)]);
  return changed.length;
}
