import type { SenderData, SenderRecord } from "../contract/erasure";
import { toApiMessage } from "../contract/message";
import { sentBy, type QuerySpec } from "../contract/queries";
import { emailKeyVariants, toEmailKey } from "../mail/addresses";
import { readConversation } from "../messages/read";
import { toQuery } from "../store/collections";
import { findMessages, toMessage } from "../store/messages";
import { fillPage } from "../store/page";
import { readSettings } from "../store/settings";
import { findMentioningIds } from "./mentions";

type Entry = SenderRecord["conversation"][number];

async function findIds(specs: QuerySpec[]) {
  const found = await Promise.all(specs.map((spec) => toQuery(spec).select().get()));
  return found.flatMap(({ docs }) => docs.map(({ id }) => id));
}

/** Finds what `eraseSender` would take, a page at a time, in the order of the ids. */
export async function readSenderData(email: string, cursor = ""): Promise<SenderData> {
  const keys = emailKeyVariants(email);
  const isTheirs = (address: string) => keys.includes(toEmailKey(address));
  const involvesThem = (entry: Entry) =>
    entry.kind === "mail"
      ? isTheirs(entry.mail.from.address)
      : entry.kind === "reply" && [entry.to, ...entry.cc].some(isTheirs);

  const [own, mentions, { blockedSenders, allowedSenders }] = await Promise.all([
    findIds(keys.flatMap(sentBy)),
    findMentioningIds(keys),
    readSettings(),
  ]);

  async function readRecords(group: string[]): Promise<SenderRecord[]> {
    const records = (await findMessages(group)).map(toMessage).map(async (message) => {
      const { id, reference } = message;
      const conversation = await readConversation(id);
      return own.includes(id)
        ? { id, reference, message: toApiMessage(message), conversation }
        : { id, reference, conversation: conversation.filter(involvesThem) };
    });
    return Promise.all(records);
  }

  const ids = [...new Set([...own, ...mentions])].filter((id) => id > cursor).sort();
  const { items, remaining } = await fillPage(ids, readRecords);
  return {
    data: items,
    isBlocked: blockedSenders.some(isTheirs),
    isAllowed: allowedSenders.some(isTheirs),
    next: remaining.length > 0 ? ids.at(-remaining.length - 1)! : null,
  };
}
