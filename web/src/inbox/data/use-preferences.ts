import type { Preferences } from "@contract/preferences";
import { useEffect, useState } from "react";
import { api } from "~/api/client";
import { withRetries } from "~/api/with-retries";

/** Which mails the admin gets about their own work. */
export function usePreferences() {
  const [preferences, setPreferences] = useState<Preferences>();
  const [failure, setFailure] = useState<unknown>();
  useEffect(() => {
    withRetries(() => api("GET /users/me/preferences")).then(({ data }) => setPreferences(data), setFailure);
  }, []);
  return {
    preferences,
    failure,
    save: async (body: Preferences) =>
      setPreferences((await api("PATCH /users/me/preferences", { body })).data),
  };
}
