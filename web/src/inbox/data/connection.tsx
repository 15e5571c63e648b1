import type { User } from "@contract/user";
import { useMemo, useState, type ReactNode } from "react";
import { createStore, useStore } from "zustand";
import type { TopicGroup } from "~/content/topics";
import { ConnectionContext, useConnectionContext } from "~/inbox/data/sync/inbox-context";
import { openInbox } from "~/inbox/data/sync/open-inbox";
import { createLiveHook } from "~/inbox/data/sync/use-live";

const useLive = createLiveHook("inbox");

interface InboxProviderProps {
  user: User;
  topicGroups: TopicGroup[];
  children: ReactNode;
}

/** One connection for all the dashboard's pages. */
export function InboxProvider({ user, topicGroups, children }: InboxProviderProps) {
  const topics = useMemo(() => topicGroups.flatMap((group) => group.topics), [topicGroups]);
  const [source, setSource] = useState(() => openInbox(user.id, topics));
  const { value: inbox, hasFailed } = useLive(source);
  const connection = useMemo(
    () => ({ user, topicGroups, inbox, hasFailed, retry: () => setSource(openInbox(user.id, topics)) }),
    [user, topicGroups, topics, inbox, hasFailed],
  );
  return <ConnectionContext value={connection}>{children}</ConnectionContext>;
}

const NOT_LIVE = createStore(() => false);

/** Every other hook but `useCounts` may be used only while it `isOpen`. */
export function useConnection() {
  const { inbox, hasFailed, retry } = useConnectionContext();
  return { isOpen: Boolean(inbox), isLive: useStore(inbox?.isLive ?? NOT_LIVE), hasFailed, retry };
}
