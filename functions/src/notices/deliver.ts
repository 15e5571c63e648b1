import * as logger from "firebase-functions/logger";
import { isAddressRefused, type Channel, type Notice } from "../contract/delivery";
import { withCorrections, type Message } from "../contract/message";
import { ACTIVE_STATUSES } from "../contract/queries";
import { activeChannels, type Send } from "./channels";
import { failureOf, isDue, leased, MOVED_FIRST, queued, settled } from "./notice-state";
import { transitionNotices } from "./notice-store";
import { sendSummary } from "./summary";

async function attempt(send: Send, channel: Channel, lease: Notice, message: Message) {
  const outcome = await send(withCorrections(message)).catch(failureOf);
  const isFinal = channel === "receipt" && isAddressRefused(outcome);
  // The detail can quote an address, so it stays on the message and out of the log.
  const log = outcome.state === "failed" ? logger.warn : logger.info;
  log("Notice attempted", { id: message.id, channel, attempt: lease.attempts, state: outcome.state });

  await transitionNotices(
    message.id,
    (notice, each) =>
      each === channel && notice.attempts === lease.attempts && settled(notice, outcome, isFinal),
  );
  if (outcome.state === "held") await sendSummary();
}

/** Sends a message's due notices. Safe to call any number of times at once: each channel is leased to one caller. */
export async function deliverNotices(id: string) {
  const channels = await activeChannels();
  const moved = await transitionNotices(id, (notice, channel, { status }) => {
    if (!isDue(notice)) return false;
    if (!channels[channel]) return settled(notice, { state: "off" });
    if (!ACTIVE_STATUSES.includes(status))
      return settled(notice, { state: "skipped", detail: `${MOVED_FIRST} ${status} first` });
    return leased(notice);
  });
  await Promise.all(
    moved.flatMap(({ channel, notice, message }) => {
      const send = channels[channel];
      return send && notice.state === "sending" ? attempt(send, channel, notice, message) : [];
    }),
  );
}

export async function requeueFailedNotices(id: string) {
  await transitionNotices(id, (notice) => notice.state === "failed" && queued(notice));
}

export async function dismissFailedNotices(id: string) {
  await transitionNotices(
    id,
    (notice) =>
      notice.state === "failed" && settled(notice, { state: "skipped", detail: notice.detail ?? undefined }),
  );
}
