import type { User } from "@contract/user";
import { useMemo, useState, type ReactNode } from "react";
import { createStore, useStore } from "zustand";
import { useHydrated } from "~/browser/use-hydrated";
import { ConnectionContext, useConnectionContext, type SiteFacts } from "./sync/inbox-context";
import { EARLY_OPENING } from "./sync/opening";
import { openInbox } from "./sync/open-inbox";
import { createLiveHook } from "./sync/use-live";

const useLive = createLiveHook("inbox");

export type { SiteFacts };
export { earlyUser } from "./sync/opening";

/** For the prerendered page. As an async module it waits for no stylesheet. */
export function EarlyOpening() {
  return !useHydrated() && <script type="module" async dangerouslySetInnerHTML={{ __html: EARLY_OPENING }} />;
}

interface InboxProviderProps {
  user: User;
  site: SiteFacts;
  children: ReactNode;
}

/** One connection for all the dashboard's pages. */
export function InboxProvider({ user, site, children }: InboxProviderProps) {
  const topics = useMemo(() => site.topicGroups.flatMap((group) => group.topics), [site]);
  const [source, setSource] = useState(() => openInbox(user.id, topics));
  const { value: inbox, hasFailed } = useLive(source);
  const connection = useMemo(
    () => ({ ...site, user, inbox, hasFailed, retry: () => setSource(openInbox(user.id, topics)) }),
    [user, site, topics, inbox, hasFailed],
  );
  return <ConnectionContext value={connection}>{children}</ConnectionContext>;
}

const UNKNOWN = createStore<boolean | undefined>(() => undefined);

/** Every other hook but `useCounts` may be used only while it `isOpen`. */
export function useConnection() {
  const { inbox, hasFailed, retry } = useConnectionContext();
  const isLive = useStore(inbox?.isLive ?? UNKNOWN);
  const hasFirstCards = useStore(inbox?.hasFirstCards ?? UNKNOWN);
  return { isOpen: Boolean(inbox), isLive, hasFirstCards, hasFailed, retry };
}
