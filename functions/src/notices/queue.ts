import { delivery } from "../config/delivery";
import { CHANNELS, type Channel, type Delivery, type Notices } from "../contract/delivery";
import type { StoredMessage } from "../contract/message";
import { queued, settled } from "../outbox/delivery";
import { schedule } from "../outbox/queue";
import { readMessage, toMessage, updateMessage } from "../store/messages";
import { retryOnConflict, type Writes } from "../store/optimistic";

/** Puts these notices in the outbox, or takes them out. Returns the message's fields, to store in the same commit. */
export function setNotices(writes: Writes, message: StoredMessage, changed: Notices) {
  for (const channel of CHANNELS) {
    const notice = changed[channel];
    if (notice && (notice.dueAt ?? message.notices[channel]?.dueAt))
      schedule(writes, { kind: "notice", messageId: message.id, channel }, notice);
  }
  const notices = { ...message.notices, ...changed };
  const dueTimes = Object.values(notices).flatMap(({ dueAt }) => dueAt ?? []);
  return { notices, noticeDueAt: dueTimes.sort()[0] ?? null };
}

export function isChannelOn(channel: Channel, sendsReceipts: boolean) {
  const { smtp, webhook } = delivery();
  return Boolean(channel === "webhook" ? webhook : smtp && (channel !== "receipt" || sendsReceipts));
}

/** The notices of a new enquiry. Only the form earns a receipt: to a mail it would be an automatic answer. */
export function announce(
  writes: Writes,
  message: StoredMessage,
  { sendsReceipts } = { sendsReceipts: true },
) {
  const channels: Channel[] =
    message.cameBy === "form" ? ["team", "webhook", "receipt"] : ["team", "webhook"];
  const first = (channel: Channel) =>
    isChannelOn(channel, sendsReceipts) ? queued() : settled(queued(), { state: "off" });
  return setNotices(
    writes,
    message,
    Object.fromEntries(channels.map((channel) => [channel, first(channel)])),
  );
}

/** Gives a notice's next state, or false to leave it. */
type Transition = (notice: Delivery) => Delivery | false | undefined;

export const pickChanged = (notices: Notices, transition: Transition): Notices =>
  Object.fromEntries(
    Object.entries(notices).flatMap(([channel, notice]) => {
      const next = transition(notice);
      return next ? [[channel, next]] : [];
    }),
  );

function changeFailedNotices(id: string, transition: Transition) {
  return retryOnConflict(async (writes) => {
    const stored = await readMessage(id);
    const message = toMessage(stored);
    const changed = pickChanged(message.notices, (notice) => notice.state === "failed" && transition(notice));
    if (Object.keys(changed).length > 0) updateMessage(writes, stored, setNotices(writes, message, changed));
  });
}

export const resendNotices = (id: string) => changeFailedNotices(id, queued);

export const dismissNotices = (id: string) =>
  changeFailedNotices(id, (notice) => settled(notice, { state: "skipped", detail: notice.detail }));
