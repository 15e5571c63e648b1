import type { Channel, Notice, Notices } from "../contract/delivery";
import { HOUR, MINUTE } from "../contract/limits";
import type { Message } from "../contract/message";
import { errorMessage } from "../errors/http-error";

/** Longer than any attempt can take. If the outcome is never recorded, the sweep tries again after it. */
const LEASE = 3 * MINUTE;

/** The wait after each failed attempt. After the last, only Resend tries again. */
const RETRY_WAITS = [MINUTE, 5 * MINUTE, 15 * MINUTE, HOUR, 3 * HOUR, 8 * HOUR, 12 * HOUR, 24 * HOUR];

const MAX_DETAIL_LENGTH = 300;

const fromNow = (milliseconds = 0) => new Date(Date.now() + milliseconds).toISOString();

/** What notices and replies have in common. */
type Attempts = Omit<Notice, "state">;

export const isDue = ({ dueAt }: Attempts) => dueAt !== null && dueAt <= fromNow();

export function queued(earlier?: Attempts, waitMs = 0): Attempts & { state: "queued" } {
  const times = { dueAt: fromNow(waitMs), changedAt: fromNow() };
  return { attempts: 0, ...earlier, ...times, state: "queued", detail: null };
}

/** The attempt's number is its lease: only the holder of the latest may record an outcome. */
export function leased(notice: Attempts): Attempts & { state: "sending" } {
  return {
    ...notice,
    state: "sending",
    attempts: notice.attempts + 1,
    dueAt: fromNow(LEASE),
    changedAt: fromNow(),
  };
}

export interface Outcome<State = Exclude<Notice["state"], "queued" | "sending">> {
  state: State;
  detail?: string;
  reached?: string[];
}

export function failureOf(error: Error): Outcome<"failed"> {
  return { state: "failed", detail: errorMessage(error).slice(0, MAX_DETAIL_LENGTH) };
}

export function settled<const State>(
  notice: Attempts,
  outcome: Outcome<State>,
  isFinal = false,
): Attempts & { state: State } {
  const wait = outcome.state === "failed" && !isFinal ? RETRY_WAITS[notice.attempts - 1] : undefined;
  return {
    ...notice,
    ...outcome,
    dueAt: wait ? fromNow(wait) : null,
    changedAt: fromNow(),
    detail: outcome.detail ?? null,
  };
}

/** The message's fields for a set of notices. */
export function withNotices(notices: Notices) {
  const dueTimes = Object.values(notices).flatMap(({ dueAt }) => dueAt ?? []);
  return { notices, noticeDueAt: dueTimes.sort()[0] ?? null };
}

/** Those of a new enquiry. Only the form earns a receipt: to a mail it would be an automatic answer. */
export function queuedNotices(cameBy: Message["cameBy"] = "form") {
  const channels: Channel[] = cameBy === "form" ? ["team", "webhook", "receipt"] : ["team", "webhook"];
  return withNotices(Object.fromEntries(channels.map((channel) => [channel, queued()])));
}

export const MOVED_FIRST = "It was moved to";

/** For a message that is back in the Inbox: queues what was left unsent only because it had been put aside. */
export function resumedNotices(notices: Notices) {
  const next = (notice: Notice) =>
    notice.state === "skipped" && notice.detail?.startsWith(MOVED_FIRST) ? queued(notice) : notice;
  return withNotices(
    Object.fromEntries(Object.entries(notices).map(([channel, each]) => [channel, next(each)])),
  );
}

const PENDING: Notice["state"][] = ["queued", "sending", "held"];

/** For a restored message: nothing is left to send. A failed notice keeps its Resend button. */
export function silenced(notices: Notices) {
  const quiet = Object.entries(notices).map(([channel, notice]) => {
    const skipped = settled(notice, { state: "skipped", detail: "Restored from a backup" });
    return [channel, PENDING.includes(notice.state) ? skipped : { ...notice, dueAt: null }] as const;
  });
  return withNotices(Object.fromEntries(quiet));
}
