import type { SavedReply } from "@contract/saved-reply";
import { useEffect, useState } from "react";
import { api } from "~/api/client";
import { withRetries } from "~/api/with-retries";

type Listing = Promise<{ data: { data: SavedReply[] } }>;

/** Read each time that they are shown, so that a colleague's are there. */
export function useSavedReplies() {
  const [replies, setReplies] = useState<SavedReply[]>();
  const [failure, setFailure] = useState<unknown>();
  const keep = async (listing: Listing) => setReplies((await listing).data.data);
  useEffect(() => {
    withRetries(() => api("GET /saved-replies")).then(({ data }) => setReplies(data.data), setFailure);
  }, []);
  return {
    replies,
    failure,
    save: (body: SavedReply) => keep(api("POST /saved-replies", { body })),
    remove: (id: string) => keep(api("DELETE /saved-replies/:id", { id })),
  };
}
