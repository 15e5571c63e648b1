import type { User } from "@contract/user";
import { createContext, use, useEffect } from "react";
import { useStore } from "zustand";
import type { TopicGroup } from "~/content/topics";
import type { Inbox } from "./open-inbox";

interface Connection {
  user: User;
  topicGroups: TopicGroup[];
  /** Missing until it is live. */
  inbox?: Inbox;
  hasFailed?: boolean;
  retry: () => void;
}

export const ConnectionContext = createContext<Connection | undefined>(undefined);

export function useConnectionContext() {
  const connection = use(ConnectionContext);
  if (!connection) throw new Error("The inbox's hooks need an InboxProvider.");
  return connection;
}

export function useInbox() {
  const { inbox } = useConnectionContext();
  if (!inbox) throw new Error("This hook is for the pages of a connected dashboard.");
  return inbox;
}

export const useKnownMessages = () => useStore(useInbox().cache.known).messages;

/** Starts loading the archive as soon as it `isNeeded`. */
export function useArchive(isNeeded: boolean) {
  const { archive } = useInbox();
  useEffect(() => {
    if (isNeeded) void archive.load();
  }, [archive, isNeeded]);
  return useStore(archive.progress);
}
