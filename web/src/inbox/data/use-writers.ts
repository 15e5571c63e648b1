import { useStore } from "zustand";
import { useInbox } from "~/inbox/data/sync/inbox-context";

/** The colleagues who are writing a reply to this message. */
export function useWriters(messageId: string) {
  const { writers, team, userId } = useInbox();
  const signs = Object.values(useStore(writers)).filter((sign) => sign?.messageId === messageId);
  return useStore(team).colleagues.filter(
    ({ id }) => id !== userId && signs.some((sign) => sign?.userId === id),
  );
}
