import { useStore } from "zustand";
import { useInbox } from "~/inbox/data/sync/inbox-context";

/** A number that grows whenever the team, its sign-ins or its settings have changed. */
export const useTeamVersion = () => useStore(useInbox().team, ({ version }) => version);

/** Returns how to raise it, after work of this tab's that Firestore sends no signal for. */
export function useNoteChange() {
  const { team } = useInbox();
  return () => team.setState(({ version }) => ({ version: version + 1 }));
}
