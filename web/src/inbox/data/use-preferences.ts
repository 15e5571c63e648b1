import type { Preferences } from "@contract/user";
import { api } from "~/api/client";
import { useFetched } from "~/api/use-fetched";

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
