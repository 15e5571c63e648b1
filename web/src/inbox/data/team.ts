import { useStore } from "zustand";
import type { MailSetup } from "@contract/mail";
import type { SavedReply } from "@contract/reply";
import type { Settings } from "@contract/settings";
import type { Preferences } from "@contract/user";
import { api } from "~/api/client";
import { useFetched } from "~/api/use-fetched";
import { useConnectionContext, useInbox } from "./sync/inbox-context";
import { withColleagues } from "./sync/team";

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

/** A number that grows whenever the team, its sign-ins or its settings have changed. */
export const useTeamVersion = () => useStore(useInbox().team, ({ version }) => version);

/** Returns how to raise it, after work of this tab's that Firestore sends no signal for. */
export function useNoteChange() {
  const { team } = useInbox();
  return () => team.setState(({ version }) => ({ version: version + 1 }));
}

const fetchReplies = async () => (await api("GET /saved-replies")).data.data;

/** Read each time that they are shown, so that a colleague's are there. */
export function useSavedReplies() {
  const { value: replies, ...loading } = useFetched(fetchReplies, useTeamVersion());
  const noteChange = useNoteChange();
  return {
    replies,
    ...loading,
    save: (body: SavedReply) => api("POST /saved-replies", { body }).then(noteChange),
    remove: (id: string) => api("DELETE /saved-replies/:id", { id }).then(noteChange),
  };
}

const fetchPreferences = async () => (await api("GET /users/me/preferences")).data;

/** Which mails the user gets about their own work. */
export function usePreferences() {
  const { value: preferences, ...loading } = useFetched(fetchPreferences);
  return {
    preferences,
    ...loading,
    save: (body: Preferences) => api("PATCH /users/me/preferences", { body }),
  };
}

/** The colleagues who are writing a reply to this message. */
export function useWriters(messageId: string) {
  const { writers, team, userId } = useInbox();
  const signs = Object.values(useStore(writers)).filter((sign) => sign?.messageId === messageId);
  return useStore(team).colleagues.filter(
    ({ id }) => id !== userId && signs.some((sign) => sign?.userId === id),
  );
}
