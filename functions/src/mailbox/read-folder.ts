import type { FetchMessageObject, FetchQueryObject, ImapFlow, MailboxObject } from "imapflow";
import { INCOMING_MAIL, MEGABYTE } from "../contract/limits";
import { HEAD_BYTES } from "../files/mail-headers";
import { receiveMail } from "../incoming/receive-mail";
import { advanceCursor, countRefusal, openCursor, type Cursor, type FolderRef } from "./cursor";

/** A server may refuse for a while when it is busy, and a damaged mail for good. */
const MAX_REFUSALS = 5;

/** Mails are fetched, and the cursor moved, this many at a time. A larger mail is fetched alone. */
const BATCH = { mails: 10, bytesEach: MEGABYTE / 2 };

export interface Reading extends FolderRef {
  client: ImapFlow;
  /** The next fetch carries on from where this time was reached. */
  deadline: number;
  /** Whether a mail that has appeared in the folder is to be taken. */
  isWanted: (mail: FetchMessageObject, cursor: Cursor) => boolean;
}

export const isFromBefore = ({ internalDate }: FetchMessageObject, { connectedAt }: Cursor) =>
  new Date(internalDate ?? Date.now()).getTime() < connectedAt;

async function takeAlone(reading: Reading, { uid, size = 0 }: FetchMessageObject) {
  const { client, folder } = reading;
  const fetchPart = (query: FetchQueryObject) =>
    client.fetchOne(String(uid), query, { uid: true }).catch(() => undefined);
  const isTooLarge = size > INCOMING_MAIL.bytes;
  const mail = await fetchPart({ source: isTooLarge ? { maxLength: HEAD_BYTES } : true });
  if (mail && mail.source)
    return void (await receiveMail(mail.source, { folder, shortfall: isTooLarge ? "tooLarge" : undefined }));
  if (!client.usable) throw new Error("The mailbox closed the connection");
  // It was deleted a moment ago, or moved to a folder where it will be found.
  if (mail === false) return;

  if ((await countRefusal(reading, uid)) < MAX_REFUSALS)
    throw new Error("The mailbox would not hand a mail over");
  const named = await fetchPart({ headers: true });
  const head = (named && named.headers) || Buffer.from(`Subject: Mail number ${uid} in the mailbox`);
  await receiveMail(head, { folder, shortfall: "withheld" });
}

/** In one command. Whatever that does not bring is asked for alone, which tells a refusal from a deletion. */
async function fetchSmall(client: ImapFlow, mails: FetchMessageObject[]) {
  const uids = mails.filter(({ size = Infinity }) => size <= BATCH.bytesEach).map(({ uid }) => uid);
  const fetched =
    uids.length > 0 ? await client.fetchAll(uids, { source: true }, { uid: true }).catch(() => []) : [];
  return new Map(fetched.flatMap(({ uid, source }) => (source ? [[uid, source]] : [])));
}

/** Takes the first of these mails, and as many more as there is time for. Returns the uid of the last. */
async function takeBatch(reading: Reading, mails: FetchMessageObject[]) {
  const sources = await fetchSmall(reading.client, mails);
  let lastUid = 0;
  for (const mail of mails) {
    const source = sources.get(mail.uid);
    await (source ? receiveMail(source, { folder: reading.folder }) : takeAlone(reading, mail));
    lastUid = mail.uid;
    if (Date.now() > reading.deadline) break;
  }
  return lastUid;
}

/** Not from UIDNEXT: a server need not give it, and it moves on when a mail arrives during this fetch. */
async function findNewestUid(client: ImapFlow, { exists }: MailboxObject) {
  if (exists === 0) return 0;
  const newest = await client.fetchOne("*", { uid: true });
  // It was deleted a moment ago. Taking the folder for empty would make all its old mail new.
  if (!newest) throw new Error("The mailbox would not say which mail is its newest");
  return newest.uid;
}

/** Stores the new mail of the folder that is `open`. Returns whether there was time for all of it. */
export async function readFolder(reading: Reading, open: MailboxObject) {
  const { client, folder, isWanted } = reading;
  const newestUid = await findNewestUid(client, open);
  // Another folder may be given the part of Junk, and its numbers are its own.
  const uidValidity = `${folder === "inbox" ? "" : `${open.path} `}${open.uidValidity}`;
  const cursor = await openCursor(reading, uidValidity, newestUid);
  if (cursor.lastUid >= newestUid) return true;

  const query = { size: true, internalDate: true, envelope: folder !== "inbox" };
  const listed = await client.fetchAll(`${cursor.lastUid + 1}:${newestUid}`, query, { uid: true });
  let waiting = listed.filter((mail) => isWanted(mail, cursor)).sort((a, b) => a.uid - b.uid);
  while (waiting.length > 0) {
    const takenUid = await takeBatch(reading, waiting.slice(0, BATCH.mails));
    // Another fetch may be ahead.
    const lastUid = await advanceCursor(reading, cursor, takenUid);
    waiting = waiting.filter(({ uid }) => uid > lastUid);
    if (waiting.length > 0 && Date.now() > reading.deadline) return false;
  }
  // Passes the mails that were not wanted, but none that the server left out of its list.
  await advanceCursor(
    reading,
    cursor,
    listed.reduce((most, { uid }) => Math.max(most, uid), 0),
  );
  return true;
}
