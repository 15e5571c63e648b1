import { CHANNELS, type Channel, type Notice } from "../contract/delivery";
import type { Message } from "../contract/message";
import { collections } from "../store/collections";
import { toMessage, updateMessage } from "../store/messages";
import { retryOnConflict } from "../store/optimistic";
import { withNotices } from "./notice-state";

/** Returns a channel's next state, or nothing to leave it as it is. */
type Transition = (notice: Notice, channel: Channel, message: Message) => Notice | false;

/** Moves a message's notices on atomically, and returns those that moved. An erased message has none. */
export function transitionNotices(id: string, transition: Transition) {
  return retryOnConflict(async (writes) => {
    const stored = await collections.messages().doc(id).get();
    if (!stored.exists) return [];
    const message = toMessage(stored);
    const moved = CHANNELS.flatMap((channel) => {
      const current = message.notices[channel];
      const notice = current && transition(current, channel, message);
      return notice ? [{ channel, notice, message }] : [];
    });
    if (moved.length > 0) {
      const changes = Object.fromEntries(moved.map(({ channel, notice }) => [channel, notice]));
      updateMessage(writes, stored, withNotices({ ...message.notices, ...changes }));
    }
    return moved;
  });
}
