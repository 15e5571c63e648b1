import type { Settings } from "@contract/settings";
import { useStore } from "zustand";
import { api } from "~/api/client";
import { useConnectionContext, useInbox } from "~/inbox/data/sync/inbox-context";

/** Who works here, and what they share. */
export function useTeam() {
  const { team } = useInbox();
  const { user, topicGroups } = useConnectionContext();
  return {
    ...useStore(team),
    user,
    topicGroups,
    saveSettings: async (body: Partial<Settings>) =>
      team.setState((await api("PATCH /settings", { body })).data),
  };
}
