import type { ReplyEntry } from "../contract/history";
import { checkFileLimits, REPLY_FILES } from "../contract/limits";
import { withCorrections, type Message } from "../contract/message";
import { UNDO_WINDOW, type Reply } from "../contract/reply";
import type { User } from "../contract/user";
import { HttpError, idInUse, invalid } from "../errors/http-error";
import { attachFiles, isUsable, readFileRecords, toFile } from "../files/files";
import { canReply, toEmailKey, withoutAddresses } from "../mail/addresses";
import { newThreadKey } from "../mail/marks";
import { summaryOf, withExchange } from "../messages/exchanges";
import { updateWithChange } from "../messages/record-change";
import { queued, settled } from "../notices/notice-state";
import { addEntry, entryBy, findEntries } from "../store/history";
import { readMessage, toMessage } from "../store/messages";
import { retryOnConflict } from "../store/optimistic";
import { readSignature, stopWriting } from "./composing";
import { schedule } from "./outbox";

/** The id of the change that goes with a reply. */
export const changeIdOf = (replyId: string) => `with-${replyId}`.slice(0, 128);

/** The address as last corrected. */
export function recipientOf(message: Message) {
  if (!canReply())
    throw new HttpError(
      409,
      "Replies are off until both a mail server and a way in for answers are configured",
    );
  const { email } = withCorrections(message);
  if (!email) throw new HttpError(409, "This message has no email address. Add one to reply");
  return email;
}

async function uploadedFiles(messageId: string, ids: string[]) {
  const refusal = (problem: string) => invalid({ fileIds: problem });
  const tooMany = checkFileLimits(
    ids.map((name) => ({ name, size: 0 })),
    REPLY_FILES,
  );
  if (tooMany) throw refusal(tooMany);
  const records = await readFileRecords([...new Set(ids)]);
  const isWaiting = (record: (typeof records)[number]) =>
    isUsable(record) && record.get("messageId") === messageId && record.get("expiresAt") !== null;
  if (!records.every(isWaiting)) throw refusal("A file is no longer waiting for this reply. Attach it again");
  const files = records.map(toFile);
  const excess = checkFileLimits(files, REPLY_FILES);
  if (excess) throw refusal(excess);
  return files;
}

const distinct = (addresses: string[]) => [
  ...new Map(addresses.map((each) => [toEmailKey(each), each])).values(),
];

/** Stores a reply with all that follows from it, in one commit. The trigger sends it once Undo has had its time. */
export async function queueReply(messageId: string, writer: User, reply: Reply) {
  const { replyId, text, isRecorded, lastSeen } = reply;
  const signature = isRecorded ? "" : await readSignature(writer);

  return retryOnConflict(async (writes) => {
    const stored = await readMessage(messageId);
    const message = toMessage(stored);
    const earlier = (await findEntries([messageId], replyId)).get(messageId);
    if (earlier?.kind === "reply" && (earlier.text === text || earlier.delivery.state === "undone")) {
      // The first try seemed to fail, and the second was made with the other button.
      const isStanding = message.conversation.last?.id === replyId && !message.conversation.isUndelivered;
      if (reply.marksHandled && isStanding && message.status === "open")
        updateWithChange(writes, stored, { by: writer, changes: { status: "handled" } });
      return earlier;
    }
    if (earlier) throw idInUse("replyId");
    if (lastSeen !== undefined && lastSeen !== (message.conversation.last?.id ?? null)) {
      const news = "Something has arrived or been sent since you began, so your reply was not sent";
      throw new HttpError(409, news, { errors: { lastSeen: news } });
    }

    const to = isRecorded ? withCorrections(message).email : recipientOf(message);
    const entry: ReplyEntry = {
      ...entryBy(writer, replyId),
      kind: "reply",
      text,
      to,
      cc: withoutAddresses(distinct(reply.cc), [to]),
      files: await uploadedFiles(messageId, reply.fileIds),
      signature,
      delivery: isRecorded ? settled(queued(), { state: "recorded" }) : queued(undefined, UNDO_WINDOW),
    };
    addEntry(writes, messageId, entry);
    await attachFiles(writes, messageId, entry.files);
    schedule(writes, { messageId, replyId }, entry.delivery);
    stopWriting(writes, messageId, writer);

    const changes = {
      isRead: true,
      ownerId: message.ownerId ?? writer.id,
      // What is worth a reply is no spam, and its answer must not wait there unseen.
      ...(message.status === "spam" && { status: "open" as const }),
      ...(reply.marksHandled && { status: "handled" as const }),
    };
    updateWithChange(
      writes,
      stored,
      { id: changeIdOf(replyId), by: writer, changes },
      { ...withExchange(summaryOf(message), entry), threadKey: message.threadKey ?? newThreadKey() },
    );
    return entry;
  });
}
