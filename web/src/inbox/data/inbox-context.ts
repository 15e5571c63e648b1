import type { User } from "@contract/user";
import { createContext, use, useEffect } from "react";
import type { TopicGroup } from "~/content/topics";
import { createStore, useStore } from "~/ui/store";
import type { Inbox } from "./open-inbox";

export const InboxContext = createContext<(Inbox & { user: User; topicGroups: TopicGroup[] }) | undefined>(
  undefined,
);

export function useInbox() {
  const inbox = use(InboxContext);
  if (!inbox) throw new Error("useInbox is for the pages of a connected dashboard.");
  return inbox;
}

export const useTeam = () => useStore(useInbox().team);

export const useKnownMessages = () => useStore(useInbox().cache.known).messages;

/** Starts loading the archive as soon as it `isNeeded`. */
export function useArchive(isNeeded: boolean) {
  const { archive } = useInbox();
  useEffect(() => {
    if (isNeeded) void archive.load();
  }, [archive, isNeeded]);
  return useStore(archive.progress);
}

const NO_BADGES: Inbox["badges"] = createStore({});

/** Also for the frame, which is there before the inbox is. */
export const useBadges = () => useStore(use(InboxContext)?.badges ?? NO_BADGES);
