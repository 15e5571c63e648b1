import { upgradeMessage } from "@contract/upgrade";
import { api } from "~/api/client";
import { withRetries } from "~/api/with-retries";
import { usePutMessages } from "./sync/inbox-context";

export const retryReply = (id: string, replyId: string) =>
  withRetries(() => api("POST /messages/:id/replies/retry", { id, body: { replyId } }));

/** Returns a function that sends a message's failed notices again, or dismisses them. */
export function useSettleNotices() {
  const putMessages = usePutMessages();
  return async (id: string, how: "resend" | "dismiss") => {
    const { data } = await api(`POST /messages/:id/${how}`, { id });
    putMessages([upgradeMessage(data.data)]);
  };
}
