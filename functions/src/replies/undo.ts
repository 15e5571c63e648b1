import type { User } from "../contract/user";
import { HttpError } from "../errors/http-error";
import { readFileRecords, releaseFiles } from "../files/files";
import { summarise } from "../messages/exchanges";
import { isOvertaken, recordChange, toUndoId } from "../messages/record-change";
import { settled } from "../notices/notice-state";
import { readHistory, toEntry } from "../store/history";
import { readMessage, toMessage, updateMessage } from "../store/messages";
import { retryOnConflict } from "../store/optimistic";
import { readReply, type OutboxItem } from "./outbox";
import { changeIdOf } from "./queue";

/** Takes back a reply, and the change of owner and status that went with it. Its files wait for the next. */
export function undoReply(item: OutboxItem, by: User) {
  return retryOnConflict(async (writes) => {
    const stored = await readMessage(item.messageId);
    const { reply, update } = await readReply(item);
    const { state, attempts } = reply.delivery;
    if (state === "undone") return;
    if (attempts > 0 || (state !== "queued" && state !== "recorded"))
      throw new HttpError(409, "It is too late: the reply has gone to the mail server");

    const delivery = settled(reply.delivery, { state: "undone" });
    update(writes, { text: "", to: "", cc: [], files: [], signature: "", delivery });
    releaseFiles(writes, await readFileRecords(reply.files.map(({ id }) => id)), { asDraft: true });

    const message = toMessage(stored);
    const others = (await readHistory(message.id)).map(toEntry).filter(({ id }) => id !== reply.id);
    const summary = summarise(message, others);
    const change = others.find(({ id }) => id === changeIdOf(reply.id));
    if (change?.kind === "change" && !isOvertaken(change, message))
      recordChange(
        writes,
        stored,
        { id: toUndoId(change.id), by, after: change.before, undoes: change },
        summary,
      );
    else updateMessage(writes, stored, summary);
  });
}
