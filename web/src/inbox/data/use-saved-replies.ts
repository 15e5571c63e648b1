import type { SavedReply } from "@contract/reply";
import { api } from "~/api/client";
import { useFetched } from "~/api/use-fetched";
import { useNoteChange, useTeamVersion } from "./use-team-version";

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
