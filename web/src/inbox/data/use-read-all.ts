import { isSearching, scopeOf, searchIn, split, type Filters, type Search } from "~/inbox/data/select/scope";
import { useInbox } from "~/inbox/data/sync/inbox-context";
import { readSelection } from "~/inbox/data/sync/selection";
import { changesAreSettled } from "~/inbox/data/sync/send-change";
import { companyDayOf } from "~/inbox/facets/period";

/** Returns how to read in full all that a view or search holds, however little of it is on screen. */
export function useReadAll() {
  const inbox = useInbox();
  return async (params: Filters & Search, withConversations: boolean) => {
    const isSearch = isSearching(params);
    await Promise.all([inbox.rows.loadOrThrow(), changesAreSettled()]);
    const texts = isSearch && params.searchesText ? await inbox.texts.load() : undefined;
    const scope = scopeOf(params, { ...inbox, today: companyDayOf(Date.now()) }, isSearch);
    const { inside } = searchIn(split(inbox.rows.store.getState().rows, scope), params.search, texts);
    const read = await readSelection(
      inside.map(({ id }) => id),
      withConversations,
    );
    return read.map(({ message, conversation }) => ({ message: inbox.cache.asShown(message), conversation }));
  };
}
