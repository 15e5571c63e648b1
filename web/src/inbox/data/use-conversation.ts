import { fromStoredEntry } from "@contract/history";
import { queries } from "@contract/queries";
import { useMemo } from "react";
import { map } from "rxjs";
import { listen } from "~/inbox/data/sync/firestore";
import { useInbox } from "~/inbox/data/sync/inbox-context";
import { createLiveHook } from "~/inbox/data/sync/use-live";

const useLive = createLiveHook("conversation");

/** A message's notes and changes, newest first. */
export function useConversation(messageId: string) {
  const { db } = useInbox();
  const source = useMemo(
    () =>
      listen(db, queries.historyOf(messageId)).pipe(
        map(({ docs }) => docs.map((doc) => fromStoredEntry(doc.id, doc.data()))),
      ),
    [db, messageId],
  );
  const { value: entries = [], hasFailed } = useLive(source);
  return { entries, hasFailed };
}
