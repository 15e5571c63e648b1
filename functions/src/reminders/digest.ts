import { formatNumber } from "../contract/figures";
import { randomUUID } from "node:crypto";
import { DAY } from "../contract/limits";
import { describeSpamReason } from "../contract/spam-reasons";
import { ACTIVE_STATUSES } from "../contract/queries";
import type { Row } from "../contract/row";
import { DIGEST_HOUR, type User } from "../contract/user";
import { companyClock } from "../mail/dates";
import { enqueue, type JobOfKind } from "../outbox/queue";
import { findRows } from "../search/read";
import { collections } from "../store/collections";
import { retryOnConflict } from "../store/optimistic";
import { listTeam } from "../users/accounts";
import { formatList, HOW_TO_STOP } from "./mails";

type Digest = JobOfKind<"digest">;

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
      enqueue(writes, { kind: "digest", id: randomUUID(), userId: id, day, since, until });
  });
}

interface Section {
  heading: string;
  includes: (row: Row) => boolean;
  /** The list is in this order. */
  sortBy: (row: Row) => string;
  remark: (row: Row) => string | null;
}

/** Blocking a sender is an admin's decision too. */
const isFiltered = ({ status, spamReason }: Row) =>
  status === "spam" && spamReason !== "admin" && spamReason !== "blocked";

const isWaiting = ({ trouble, replier, isAnswered, isFromMachine }: Row) =>
  trouble === "undelivered" || (isFromMachine ? isAnswered : !replier);

function listSections({ day, since, until, userId }: Digest, team: User[]): Section[] {
  const hasOwner = ({ ownerId }: Row) => team.some(({ id }) => id === ownerId);
  const isTheirs = (row: Row) => row.ownerId === userId || !hasOwner(row);
  return [
    {
      heading: "Follow-ups due",
      includes: (row) =>
        ACTIVE_STATUSES.includes(row.status) &&
        row.followUpOn !== null &&
        row.followUpOn <= day &&
        isTheirs(row),
      sortBy: ({ followUpOn }) => followUpOn ?? "",
      remark: ({ followUpOn }) => (followUpOn === day ? "today" : `since ${followUpOn}`),
    },
    {
      heading: "Customers waiting",
      includes: (row) => row.status === "open" && isWaiting(row) && isTheirs(row),
      sortBy: ({ lastActivityAt }) => lastActivityAt,
      remark: (row) => `since ${companyClock(row.lastActivityAt).day}${hasOwner(row) ? "" : ", no owner"}`,
    },
    {
      heading: "Sent by a machine",
      includes: (row) =>
        row.isFromMachine && row.status === "open" && row.createdAt >= since && row.createdAt < until,
      sortBy: ({ createdAt }) => createdAt,
      remark: () => null,
    },
    {
      heading: "Put in Spam by the filter",
      includes: (row) => isFiltered(row) && row.createdAt >= since && row.createdAt < until,
      sortBy: ({ createdAt }) => createdAt,
      remark: describeSpamReason,
    },
  ];
}

/** Of the person's own messages and those that nobody owns. Nothing, if it would be empty or its day has passed. */
export async function digestMail(digest: Digest, team: User[]) {
  if (companyClock(new Date()).day > digest.day) return undefined;
  const sections = listSections(digest, team);
  const rows = await findRows((row) => sections.some(({ includes }) => includes(row)));

  const parts = sections.flatMap(({ heading, includes, sortBy, remark }) => {
    const listed = rows.filter(includes).sort((a, b) => sortBy(a).localeCompare(sortBy(b)));
    const title = `${heading} (${formatNumber(listed.length)})`;
    return listed.length > 0 ? { title, text: `${title}\n\n${formatList(listed, remark)}\n` } : [];
  });
  if (parts.length === 0) return undefined;
  return {
    subject: `Your morning digest: ${parts.map(({ title }) => title).join(", ")}`,
    text: parts.map(({ text }) => text).join("") + HOW_TO_STOP,
  };
}
