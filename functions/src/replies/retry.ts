import { summarise } from "../messages/exchanges";
import { queued } from "../notices/notice-state";
import { readHistory, toEntry } from "../store/history";
import { readMessage, toMessage, updateMessage } from "../store/messages";
import { retryOnConflict } from "../store/optimistic";
import { readReply, type OutboxItem } from "./outbox";
import { recipientOf } from "./queue";

/** Queues a failed reply again, for those who lack it and for the address as corrected since. */
export function retryReply(item: OutboxItem) {
  return retryOnConflict(async (writes) => {
    const stored = await readMessage(item.messageId);
    const { reply, update } = await readReply(item);
    if (reply.delivery.state !== "failed") return reply;

    const message = toMessage(stored);
    const fields = { to: recipientOf(message), delivery: queued(reply.delivery) };
    update(writes, fields);
    const retried = { ...reply, ...fields };
    const history = (await readHistory(message.id)).map((each) =>
      each.id === reply.id ? retried : toEntry(each),
    );
    updateMessage(writes, stored, summarise(message, history));
    return retried;
  });
}
