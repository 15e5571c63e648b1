import { sortKey, TIERS, type Sortable, type Tier } from "../contract/search-index";
import { findMessages, toMessage } from "../store/messages";
import { fillPage } from "../store/page";
import { TO_ITEMS } from "./items";
import { rewriteShard } from "./shard";

const newestFirst = (a: Sortable, b: Sortable) => (sortKey(a) < sortKey(b) ? 1 : -1);

async function readItems(tier: Tier, group: Sortable[]): Promise<Sortable[]> {
  return TO_ITEMS[tier]((await findMessages(group.map(({ id }) => id))).map(toMessage));
}

/** Rewrites the shard of the first of these, and returns those that are still to do. */
async function reindexSome(tier: Tier, messages: Sortable[]) {
  let rest = messages;
  await rewriteShard(tier, sortKey(messages[0]!), async ({ start, items: existing }) => {
    const inShard = messages.filter((message) => sortKey(message) >= start);
    rest = messages.slice(inShard.length);
    // Written all the same: that drops a damaged shard's data, and stops a build that began before the change.
    if (!existing) return { items: [], isPartial: true };

    const { items, remaining } = await fillPage(inShard, (group) => readItems(tier, group));
    rest = [...remaining, ...rest];
    const done = new Set(inShard.slice(0, inShard.length - remaining.length).map(({ id }) => id));
    return { items: [...existing.filter(({ id }) => !done.has(id)), ...items].sort(newestFirst) };
  });
  return rest;
}

/** Updates these messages in the index, and removes those that are gone. Safe to repeat. */
export async function reindex(messages: Sortable[]) {
  const distinct = [...new Map(messages.map((message) => [message.id, message])).values()].sort(newestFirst);
  for (const tier of TIERS) {
    for (let rest = distinct; rest.length > 0;) rest = await reindexSome(tier, rest);
  }
}
