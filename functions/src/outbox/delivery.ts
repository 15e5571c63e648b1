import { randomUUID } from "node:crypto";
import type { Delivery, MissedRecipient } from "../contract/delivery";
import { HOUR, MINUTE } from "../contract/limits";
import { includesAddress, withoutAddresses } from "../mail/addresses";
import type { SendReport } from "../mail/mailer";

// The states that a delivery moves through. Nothing here reads or writes.

/** Longer than any attempt can take. If its result is never recorded, the job is due again after this. */
export const LEASE = 4 * MINUTE;

/** The wait after each failed attempt. After the last, only a person tries again. */
const RETRY_WAITS = [MINUTE, 5 * MINUTE, 15 * MINUTE, HOUR, 3 * HOUR, 8 * HOUR, 12 * HOUR, 24 * HOUR];

const fromNow = (milliseconds = 0) => new Date(Date.now() + milliseconds).toISOString();

export const isDue = ({ dueAt }: Delivery) => dueAt !== null && dueAt <= fromNow();

/** A new delivery, or an `earlier` one again. Each recipient who was missed gets a fresh chance. */
export function queued(earlier?: Partial<Delivery>, waitMs = 0): Delivery {
  const { attempts = 0, reached, missed } = earlier ?? {};
  return {
    state: "queued",
    attempts,
    dueAt: fromNow(waitMs),
    changedAt: fromNow(),
    detail: null,
    ...(reached && { reached }),
    ...(missed && { missed: missed.map((each) => ({ ...each, cause: "temporary" })) }),
  };
}

export function sending(delivery: Delivery): Delivery {
  return {
    ...delivery,
    state: "sending",
    attempts: delivery.attempts + 1,
    lease: randomUUID(),
    dueAt: fromNow(LEASE),
    changedAt: fromNow(),
  };
}

/** What came of an attempt, or of a person's decision. */
export interface Result extends Partial<Pick<Delivery, "detail" | "reached" | "missed" | "isPaused">> {
  state: Exclude<Delivery["state"], "queued" | "sending">;
  /** A failure that is not tried again by itself. */
  isFinal?: boolean;
  /** For a job that could not begin yet: how long until it can. */
  waitMs?: number;
}

export function settled(
  { lease, ...delivery }: Delivery,
  { isFinal, waitMs, detail = null, ...result }: Result,
): Delivery {
  const wait = result.state === "failed" && !isFinal ? RETRY_WAITS[delivery.attempts - 1] : waitMs;
  return { ...delivery, ...result, detail, dueAt: wait ? fromNow(wait) : null, changedAt: fromNow() };
}

const describeMissed = (missed: MissedRecipient[]) =>
  missed.map(({ address, reason }) => `${address}: ${reason}`).join("; ") || null;

/** A mail has failed while anyone lacks it. */
export function toResult({ reached, missed }: SendReport, reachedBefore: string[] = []): Result {
  return {
    state: missed.length > 0 ? "failed" : "sent",
    detail: describeMissed(missed),
    reached: [...reachedBefore, ...withoutAddresses(reached, reachedBefore)],
    missed,
  };
}

/** For recipients whom the mail server has not been asked about. */
export const stillWaiting = (addresses: string[], reason: string) =>
  addresses.map((address): MissedRecipient => ({ address, cause: "temporary", reason }));

/** A reason that quotes one of these addresses is replaced, so that no copy of them escapes erasure. */
export const withoutQuoting = (reason: string, addresses: string[]) =>
  addresses.some((address) => reason.toLowerCase().includes(address.toLowerCase()))
    ? "Not delivered"
    : reason;

/** Leaves out whoever is not among `recipients`. */
export function keepRecipients(
  { reached = [], missed = [] }: Partial<SendReport>,
  recipients: string[],
): SendReport {
  const gone = withoutAddresses([...reached, ...missed.map(({ address }) => address)], recipients);
  return {
    reached: withoutAddresses(reached, gone),
    missed: missed
      .filter(({ address }) => includesAddress(recipients, address))
      .map((each) => ({ ...each, reason: withoutQuoting(each.reason, gone) })),
  };
}

/** A delivery that names nobody but `recipients`. */
export function keepOnly(delivery: Delivery, recipients: string[]): Delivery {
  if (!delivery.reached && !delivery.missed) return delivery;
  const report = keepRecipients(delivery, recipients);
  const hasDropped = report.missed.length < (delivery.missed?.length ?? 0);
  return { ...delivery, ...report, detail: hasDropped ? describeMissed(report.missed) : delivery.detail };
}
