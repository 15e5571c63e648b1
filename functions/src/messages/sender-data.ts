import type { SenderData, SenderRecord } from "../contract/erasure";
import { toApiMessage } from "../contract/message";
import { queries, sentBy, type QuerySpec } from "../contract/queries";
import { emailKeyVariants, toEmailKey } from "../mail/addresses";
import { toQuery } from "../store/collections";
import { findMessages, toMessage } from "../store/messages";
import { fillPage } from "../store/page";
import { readSettings } from "../store/settings";
import { readConversation } from "./read";

type Entry = SenderRecord["conversation"][number];

async function idsOf(specs: QuerySpec[]) {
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

  const [own, mentions, { blockedSenders = [], allowedSenders = [] }] = await Promise.all([
    idsOf(keys.flatMap(sentBy)),
    idsOf(keys.map(queries.mentioning)),
    readSettings(),
  ]);

  async function heldIn(group: string[]): Promise<SenderRecord[]> {
    const held = (await findMessages(group)).map(toMessage).map(async (message) => {
      const { id, reference } = message;
      const conversation = await readConversation(id);
      return own.includes(id)
        ? { id, reference, message: toApiMessage(message), conversation }
        : { id, reference, conversation: conversation.filter(involvesThem) };
    });
    return Promise.all(held);
  }

  const ids = [...new Set([...own, ...mentions])].filter((id) => id > cursor).sort();
  const { items, remaining } = await fillPage(ids, heldIn);
  return {
    data: items,
    isBlocked: blockedSenders.some(isTheirs),
    isAllowed: allowedSenders.some(isTheirs),
    next: remaining.length > 0 ? ids.at(-remaining.length - 1)! : null,
  };
}
