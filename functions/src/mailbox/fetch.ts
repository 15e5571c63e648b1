import type { DocumentReference } from "firebase-admin/firestore";
import * as logger from "firebase-functions/logger";
import type { FetchMessageObject, FetchQueryObject, ImapFlow, MailboxObject } from "imapflow";
import { INCOMING_MAIL, SECOND } from "../contract/limits";
import { errorMessage } from "../errors/http-error";
import { HEAD_BYTES } from "../files/mail-headers";
import { receiveMail } from "../incoming/receive-mail";
import { withMailbox } from "./connection";
import { advanceCursor, countRefusal, openCursor, recordFetch, stateDocument, type Cursor } from "./state";

/** The next fetch is a minute later, and carries on. */
const TIME_PER_FETCH = 50 * SECOND;

const isFromBefore = ({ uid, internalDate }: FetchMessageObject, cursor: Cursor) =>
  uid <= cursor.renumberedUpTo && new Date(internalDate ?? Date.now()).getTime() < cursor.connectedAt;

/** A server may refuse for a while when it is busy, and a damaged mail for good. */
const MAX_REFUSALS = 5;

async function fetchOne(client: ImapFlow, { uid, size = 0 }: FetchMessageObject, state: DocumentReference) {
  const fetchPart = (query: FetchQueryObject) =>
    client.fetchOne(String(uid), query, { uid: true }).catch(() => undefined);
  const isTooLarge = size > INCOMING_MAIL.bytes;
  const mail = await fetchPart({ source: isTooLarge ? { maxLength: HEAD_BYTES } : true });
  if (mail && mail.source) return void (await receiveMail(mail.source, isTooLarge ? "tooLarge" : undefined));
  if (!client.usable) throw new Error("The mailbox closed the connection");
  // It was deleted a moment ago.
  if (mail === false) return;

  if ((await countRefusal(state, uid)) < MAX_REFUSALS)
    throw new Error("The mailbox would not hand a mail over");
  const named = await fetchPart({ headers: true });
  await receiveMail(
    (named && named.headers) || Buffer.from(`Subject: Mail number ${uid} in the mailbox`),
    "withheld",
  );
}

async function fetchNew(client: ImapFlow, folder: MailboxObject, state: DocumentReference) {
  const deadline = Date.now() + TIME_PER_FETCH;
  // Not from UIDNEXT: a server need not give it, and it moves on when a mail arrives during this fetch.
  const newest = folder.exists > 0 && (await client.fetchOne("*", { uid: true }));
  // It was deleted a moment ago. Taking the folder for empty would make all its old mail new.
  if (folder.exists > 0 && !newest) throw new Error("The mailbox would not say which mail is its newest");
  const newestUid = newest ? newest.uid : 0;
  const cursor = await openCursor(state, String(folder.uidValidity), newestUid);
  let { lastUid } = cursor;
  if (lastUid >= newestUid) return;

  const range = `${lastUid + 1}:${newestUid}`;
  const listed = await client.fetchAll(range, { size: true, internalDate: true }, { uid: true });
  const mails = listed.filter((mail) => !isFromBefore(mail, cursor)).sort((a, b) => a.uid - b.uid);
  for (const mail of mails) {
    // Another fetch may be ahead.
    if (mail.uid <= lastUid) continue;
    if (Date.now() > deadline) return;
    await fetchOne(client, mail, state);
    lastUid = await advanceCursor(state, cursor, mail.uid);
  }
  // Passes the mails from before the connection, but none that the server left out of its list.
  await advanceCursor(
    state,
    cursor,
    listed.reduce((most, { uid }) => Math.max(most, uid), 0),
  );
}

/** Any number may run at once, and be killed at any point. */
export async function fetchMailbox(url: string) {
  const state = await stateDocument(url);
  const problem = await withMailbox(url, (client, folder) => fetchNew(client, folder, state)).then(
    () => null,
    errorMessage,
  );
  // The reason can quote an address, so it stays out of the log.
  if (problem) logger.warn("The mailbox could not be fetched");
  await recordFetch(state, problem);
}
