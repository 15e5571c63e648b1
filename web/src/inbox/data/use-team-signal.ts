import { useStore } from "zustand";
import { useInbox } from "~/inbox/data/sync/inbox-context";

/** Another value whenever the team, its sign-ins or its settings have changed. */
export const useTeamSignal = (): unknown => useStore(useInbox().team, ({ admins }) => admins);
