import { formatNumber } from "../contract/figures";
import { DAY } from "../contract/limits";
import { describeSpamReason } from "../contract/message";
import { ACTIVE_STATUSES } from "../contract/queries";
import type { Row } from "../contract/row";
import { DIGEST_HOUR, type User } from "../contract/user";
import { findRows } from "../search/read";
import { collections } from "../store/collections";
import { retryOnConflict } from "../store/optimistic";
import { listTeam } from "../users/accounts";
import { companyClock } from "./company-clock";
import { HOW_TO_STOP, listOf } from "./lines";
import { queueReminder, type Digest } from "./queue";

const NOON = 12;

/** Once each morning, a digest for each colleague. The record of the round is in the same commit. */
export async function queueDigests(now = new Date()) {
  const { day, hour } = companyClock(now);
  if (hour < DIGEST_HOUR || hour >= NOON) return;
  await retryOnConflict(async (writes) => {
    const stored = await collections.settings().doc("digest").get();
    const last = stored.data() as Pick<Digest, "day" | "until"> | undefined;
    if (last && last.day >= day) return;
    const [since, until] = [last?.until ?? new Date(now.getTime() - DAY).toISOString(), now.toISOString()];
    writes.put(stored, { day, until });
    for (const { id } of await listTeam())
      queueReminder(writes, { kind: "digest", userId: id, day, since, until });
  });
}

interface Section {
  heading: string;
  holds: (row: Row) => boolean;
  /** The list is in this order. */
  timeOf: (row: Row) => string;
  remarkOn: (row: Row) => string | null;
}

/** Blocking a sender is an admin's decision too. */
const isFiltered = ({ status, spamReason, spamDetail }: Row) =>
  status === "spam" && spamReason !== "admin" && spamDetail !== "blocked";

function sectionsOf({ day, since, until }: Digest, isTheirs: (row: Row) => boolean): Section[] {
  return [
    {
      heading: "Follow-ups due",
      holds: (row) =>
        ACTIVE_STATUSES.includes(row.status) &&
        row.followUpOn !== null &&
        row.followUpOn <= day &&
        isTheirs(row),
      timeOf: ({ followUpOn }) => followUpOn ?? "",
      remarkOn: ({ followUpOn }) => (followUpOn === day ? "today" : `since ${followUpOn}`),
    },
    {
      heading: "Customers waiting",
      holds: (row) =>
        row.status === "open" && (!row.replier || row.trouble === "undelivered") && isTheirs(row),
      timeOf: ({ lastActivityAt }) => lastActivityAt,
      remarkOn: ({ lastActivityAt, ownerId }) =>
        `since ${companyClock(lastActivityAt).day}${ownerId ? "" : ", no owner"}`,
    },
    {
      heading: "Put in Spam by the filter",
      holds: (row) => isFiltered(row) && row.createdAt >= since && row.createdAt < until,
      timeOf: ({ createdAt }) => createdAt,
      remarkOn: describeSpamReason,
    },
  ];
}

/** Of the person's own messages and those that nobody owns. Nothing, if it would be empty or its day has passed. */
export async function digestMail(digest: Digest, user: User, team: User[]) {
  if (companyClock(new Date()).day > digest.day) return undefined;
  const isTheirs = ({ ownerId }: Row) => ownerId === user.id || !team.some(({ id }) => id === ownerId);
  const sections = sectionsOf(digest, isTheirs);
  const rows = await findRows((row) => sections.some(({ holds }) => holds(row)));

  const parts = sections.flatMap(({ heading, holds, timeOf, remarkOn }) => {
    const held = rows.filter(holds).sort((a, b) => timeOf(a).localeCompare(timeOf(b)));
    const title = `${heading} (${formatNumber(held.length)})`;
    return held.length > 0 ? { title, text: `${title}\n\n${listOf(held, remarkOn)}\n` } : [];
  });
  if (parts.length === 0) return undefined;
  return {
    subject: `Your morning digest: ${parts.map(({ title }) => title).join(", ")}`,
    text: parts.map(({ text }) => text).join("") + HOW_TO_STOP,
  };
}
