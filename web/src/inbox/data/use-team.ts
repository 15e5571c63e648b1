import type { MailSetup } from "@contract/mail-setup";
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

/** How mail comes and goes, and the admin's own signature. */
export function useMailSetup() {
  const { team } = useInbox();
  const keep = ({ data: mail }: { data: MailSetup }) => team.setState({ mail });
  return {
    ...useStore(team, ({ mail }) => mail),
    refresh: () => api("GET /mail").then(keep),
    saveSignature: (body: { signature: string }) => api("PATCH /mail", { body }).then(keep),
  };
}
