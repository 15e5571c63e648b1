import { createContext, use } from "react";
import { createStore, useStore } from "zustand";
import type { Site } from "@compiler/assemble/site";
import type { Topic } from "@contract/topic";
import type { User } from "@contract/user";
import type { createIndexLoader } from "./search-index";
import type { InboxState, InboxStore } from "./store";

export type Inbox = InboxStore & ReturnType<typeof createIndexLoader>;

export interface Connection {
  user: User;
  /** What the dashboard knows of the public site. */
  site: Site["inbox"];
  topics: Topic[];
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
  if (!inbox) throw new Error("This hook needs an open inbox.");
  return inbox;
}

export const useInboxState = <Value>(select: (state: InboxState) => Value) => useStore(useInbox(), select);

const NOT_OPEN = createStore<Partial<InboxState>>(() => ({}));

/** For the dashboard's frame, which also shows while the inbox opens. */
export function useInboxStateIfOpen<Value>(select: (state: Partial<InboxState>) => Value) {
  const store: Omit<typeof NOT_OPEN, "setState"> = useConnectionContext().inbox ?? NOT_OPEN;
  return useStore(store, select);
}
