import { delivery } from "../config/delivery";
import type { Connection } from "../mail/mailer";
import { toResult, type Result } from "../outbox/delivery";
import type { JobOfKind } from "../outbox/queue";
import { listTeam } from "../users/accounts";
import { getMailAddress } from "../users/second-factor";
import { digestMail } from "./digest";
import { assignmentMail } from "./mails";
import { readPreferences } from "./preferences";

/** The mail is written only now, from the messages as they are. */
export async function sendReminder(
  job: JobOfKind<"assignment" | "digest">,
  { send }: Connection,
): Promise<Result> {
  if (!delivery().smtp) return { state: "off" };
  const team = await listTeam();
  const user = team.find(({ id }) => id === job.userId);
  if (!user) return { state: "skipped" };
  const { mailsAssignments, mailsDigest } = await readPreferences(user);
  const mail =
    job.kind === "digest"
      ? mailsDigest && (await digestMail(job, team))
      : mailsAssignments && (await assignmentMail(job, user));
  if (!mail) return { state: "skipped" };
  return toResult(await send({ ...mail, to: [await getMailAddress(user)], key: `reminder.${job.id}` }));
}
