import { useStore } from "zustand";
import type { MailSetup } from "@contract/mail";
import type { Settings } from "@contract/settings";
import { api } from "~/api/client";
import { useConnectionContext, useInbox } from "~/inbox/data/sync/inbox-context";
import { withColleagues } from "~/inbox/data/sync/team";

const SENDER_LISTS = ["blockedSenders", "allowedSenders"] as const;

/** Who works here, and what they share. */
export function useTeam() {
  const { team, topics } = useInbox();
  const { user, topicGroups, pageNames, courseDays } = useConnectionContext();
  const shared = useStore(team);
  const saveSettings = async (body: Partial<Settings>) =>
    team.setState(withColleagues((await api("PATCH /settings", { body })).data));

  /** Onto one list, and off any other. The lists are read first, since a colleague may have added to them. */
  async function listSender(rule: string, chosen?: (typeof SENDER_LISTS)[number]) {
    const { settings } = (await api("GET /settings")).data;
    const lists = SENDER_LISTS.map((list) => {
      const others = (settings[list] ?? []).filter((each) => each !== rule);
      return [list, list === chosen ? [...others, rule] : others] as const;
    });
    await saveSettings(Object.fromEntries(lists));
  }

  return {
    ...shared,
    user,
    /** Only hides what would be refused. By the live list, since a role can change while the inbox is open. */
    isAdmin: shared.colleagues.some(({ id, role }) => id === user.id && role === "admin"),
    topics,
    topicGroups,
    pageNames,
    courseDays,
    saveSettings,
    listSender,
  };
}

/** How mail comes and goes, and the user's own signature. */
export function useMailSetup() {
  const { team } = useInbox();
  const keep = ({ data: mail }: { data: MailSetup }) => team.setState({ mail });
  return {
    ...useStore(team, ({ mail }) => mail),
    refresh: () => api("GET /mail").then(keep),
    saveSignature: (body: { signature: string }) => api("PATCH /mail", { body }).then(keep),
  };
}
