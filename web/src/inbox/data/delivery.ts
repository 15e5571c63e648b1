import { request, requestWithRetries } from "./api";
import { usePutMessages } from "./context";

export const retryReply = (id: string, replyId: string, cc?: string[]) =>
  requestWithRetries("POST /messages/:id/replies/retry", { id, body: { replyId, cc } });

export const dismissReply = (id: string, replyId: string) =>
  requestWithRetries("POST /messages/:id/replies/dismiss", { id, body: { replyId } });

/** Returns a function that sends a message's failed notices again, or dismisses them. */
export function useSettleNotices() {
  const putMessages = usePutMessages();
  return async (id: string, how: "resend" | "dismiss") => {
    const { data } = await request(`POST /messages/:id/${how}`, { id });
    putMessages([data.data]);
  };
}
