import type { User } from "@contract/user";
import { createContext, use } from "react";
import { useStore } from "zustand";
import type { Site } from "@compiler/assemble/site";
import type { Inbox } from "./open-inbox";

/** What the dashboard knows of the public site. */
export type SiteFacts = Site["inbox"];

interface Connection extends SiteFacts {
  user: User;
  /** Missing until it is open. */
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

export const usePutMessages = () => useInbox().cache.receive;
