import { withCorrections } from "@contract/correction";
import type { Message } from "@contract/message";
import { idsOf, type Topic } from "@contract/topic";
import { Subject } from "rxjs";
import { createStore } from "zustand";

/** What a change is expected to do, shown until the stored message reaches the revision that holds it. */
interface PendingChange {
  fields: Partial<Message>;
  untilRevision: number;
}

/**
 * Every message that this tab has met, from any listener or the archive. The later copy wins, and
 * changes that are still on their way lie on top. Those created after `since` count as arrivals, and so do those
 * that an answer brings back to the Inbox.
 */
export function createMessageCache(since: string, topics: Topic[] = []) {
  const topicsById = new Map(topics.flatMap((topic) => idsOf(topic).map((id) => [id, topic])));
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
  function relabelled(message: Message) {
    const topic = topicsById.get(message.topicId ?? "");
    return topic && topic.label !== message.topic ? { ...message, topic: topic.label } : message;
  }

  function show(id: string) {
    const [before, message] = [shown.get(id), stored.get(id)];
    const open = pending.get(id)?.filter(({ untilRevision }) => message && untilRevision > message.revision);
    if (open?.length) pending.set(id, open);
    else pending.delete(id);

    const after = message && (open ?? []).reduce((sum, { fields }) => ({ ...sum, ...fields }), message);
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
    for (const message of news) stored.set(message.id, withCorrections(relabelled(message)));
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
  function showPending(fieldsById: Map<string, Partial<Message>>) {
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
    hasPending: () => pending.size > 0,
    clear: () => forgetKnown([...stored.keys()]),
  };
}

export type MessageCache = ReturnType<typeof createMessageCache>;
