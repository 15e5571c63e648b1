import { Subject } from "rxjs";
import { createStore } from "zustand";
import { withCorrections, type Message, type Workflow } from "@contract/message";
import type { Row } from "@contract/row";
import { topicsByEveryId, type Topic } from "@contract/topic";

/** What a change is expected to do, shown until the stored message reaches the revision that holds it. */
interface PendingChange {
  fields: Partial<Workflow>;
  untilRevision: number;
}

/**
 * Every message that this tab has met, in full, from any listener or call. The later copy wins, and
 * changes that are still on their way lie on top. Those created after `since` count as arrivals, and so do those
 * that an answer brings back to the Inbox.
 */
export function createMessageCache(since: string, topics: Topic[] = []) {
  const topicsById = topicsByEveryId(topics);
  const stored = new Map<string, Message>();
  const pending = new Map<string, PendingChange[]>();
  const shown = new Map<string, Message>();
  /** When each was erased. A later copy has been restored from a backup. */
  const erased = new Map<string, string>();
  let arrivals: string[] = [];

  const known = createStore(() => ({ messages: [] as readonly Message[], arrivals }));
  /** A message that was already known has changed on screen, or gone. */
  const transitions = new Subject<{ before: Message; after?: Message }>();

  /** Under today's label, so that no card, figure or export splits a topic that was renamed. */
  const labelOf = ({ topic, topicId }: Workflow) => topicsById.get(topicId ?? "")?.label ?? topic;

  const asShown = (message: Message) => withCorrections({ ...message, topic: labelOf(message) });

  const withPending = <Item extends Row | Message>(item: Item) =>
    pending.get(item.id)?.reduce((sum, { fields }) => ({ ...sum, ...fields }), item) ?? item;

  function show(id: string) {
    const [before, message] = [shown.get(id), stored.get(id)];
    // A change to a message that is known only by its row holds until the listener brings that message.
    const open = pending.get(id)?.filter(({ untilRevision }) => untilRevision > (message?.revision ?? 0));
    if (open?.length) pending.set(id, open);
    else pending.delete(id);

    const after = message && withPending(message);
    if (after) shown.set(id, after);
    else shown.delete(id);
    if (before) transitions.next({ before, after });
  }

  function publish(ids: string[]) {
    if (ids.length === 0) return;
    ids.forEach(show);
    known.setState({ messages: [...shown.values()], arrivals });
  }

  // By time first, because a restored message's revision may be lower than it once was.
  function isNews({ id, updatedAt, revision }: Message) {
    const held = stored.get(id);
    if (!held) return updatedAt > (erased.get(id) ?? "");
    return updatedAt === held.updatedAt ? revision > held.revision : updatedAt > held.updatedAt;
  }

  function isArrival({ id, createdAt, lastActivityAt, conversation: { last } }: Message) {
    const held = stored.get(id);
    if (!held && createdAt > since) return true;
    const isAnswered =
      last?.kind === "mail" && lastActivityAt > since && last.id !== held?.conversation.last?.id;
    return isAnswered && held?.status !== "open";
  }

  function receive(messages: Message[]) {
    const news = messages.filter(isNews);
    const arrived = news.filter(isArrival);
    if (arrived.length > 0) arrivals = [...arrivals, ...arrived.map(({ id }) => id)];
    for (const message of news) stored.set(message.id, asShown(message));
    publish(news.map(({ id }) => id));
  }

  function forget(erasures: Map<string, string>) {
    for (const [id, erasedAt] of erasures) {
      erased.set(id, erasedAt);
      if ((stored.get(id)?.updatedAt ?? "") <= erasedAt) stored.delete(id);
    }
    publish([...erasures.keys()]);
  }

  /** As they are known now, for want of Firestore's time. */
  function forgetKnown(ids: string[]) {
    forget(new Map(ids.map((id) => [id, stored.get(id)?.updatedAt ?? erased.get(id) ?? ""])));
  }

  /** Shows the fields at once. Returns how to settle messages: at the API's revision or, without one, back. */
  function showPending(fieldsById: Map<string, Partial<Workflow>>) {
    const made = new Map([...fieldsById].map(([id, fields]) => [id, { fields, untilRevision: Infinity }]));
    for (const [id, one] of made) pending.set(id, [...(pending.get(id) ?? []), one]);
    publish([...made.keys()]);

    return (ids: string[], revisions: Record<string, number> = {}) => {
      for (const id of ids) Object.assign(made.get(id) ?? {}, { untilRevision: revisions[id] ?? 0 });
      publish(ids);
    };
  }

  return {
    known,
    transitions,
    receive,
    forget,
    forgetKnown,
    showPending,
    get: (id: string) => shown.get(id),
    labelOf,
    asShown,
    /** A row of the index as it is now. Nothing, where its message is here in full or has been erased. */
    layOver: <Item extends Row>(row: Item) =>
      shown.has(row.id) || erased.has(row.id) ? undefined : withPending(row),
    clear: () => forgetKnown([...stored.keys()]),
  };
}

export type MessageCache = ReturnType<typeof createMessageCache>;
