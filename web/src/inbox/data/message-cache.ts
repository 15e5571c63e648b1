import type { Message } from "@contract/message";
import { Subject } from "rxjs";
import { createStore } from "~/ui/store";

/** What a change is expected to do, shown until the stored message reaches the revision that holds it. */
interface Guess {
  fields: Partial<Message>;
  untilRevision: number;
}

/**
 * Every message that this tab has met, from any listener or the archive. The higher revision wins, and
 * changes that are still on their way lie on top. Those created after `since` count as arrivals.
 */
export function createMessageCache(since: string) {
  const stored = new Map<string, Message>();
  const guesses = new Map<string, Guess[]>();
  const shown = new Map<string, Message>();
  const erased = new Set<string>();
  let arrivals: string[] = [];

  const known = createStore({ messages: [] as readonly Message[], arrivals });
  /** A message that was already known has changed on screen, or gone. */
  const transitions = new Subject<{ before: Message; after?: Message }>();

  function show(id: string) {
    const [before, message] = [shown.get(id), stored.get(id)];
    const open = guesses.get(id)?.filter(({ untilRevision }) => message && untilRevision > message.revision);
    if (open?.length) guesses.set(id, open);
    else guesses.delete(id);

    const after = message && (open ?? []).reduce((sum, { fields }) => ({ ...sum, ...fields }), message);
    if (after) shown.set(id, after);
    else shown.delete(id);
    if (before) transitions.next({ before, after });
  }

  function publish(ids: string[]) {
    if (ids.length === 0) return;
    ids.forEach(show);
    known.set({ messages: [...shown.values()], arrivals });
  }

  function receive(messages: Message[]) {
    const news = messages.filter(
      ({ id, revision }) => !erased.has(id) && revision > (stored.get(id)?.revision ?? 0),
    );
    const arrived = news.filter(({ id, createdAt }) => createdAt > since && !stored.has(id));
    if (arrived.length > 0) arrivals = [...arrivals, ...arrived.map(({ id }) => id)];
    for (const message of news) stored.set(message.id, message);
    publish(news.map(({ id }) => id));
  }

  function forget(ids: string[]) {
    for (const id of ids) {
      erased.add(id);
      stored.delete(id);
    }
    publish(ids);
  }

  /** Shows the fields at once. Returns how to settle messages: at the API's revision or, without one, back. */
  function guess(fieldsById: Map<string, Partial<Message>>) {
    const made = new Map([...fieldsById].map(([id, fields]) => [id, { fields, untilRevision: Infinity }]));
    for (const [id, one] of made) guesses.set(id, [...(guesses.get(id) ?? []), one]);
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
    guess,
    get: (id: string) => shown.get(id),
    isGuessing: () => guesses.size > 0,
    clear: () => forget([...stored.keys()]),
  };
}

export type MessageCache = ReturnType<typeof createMessageCache>;
