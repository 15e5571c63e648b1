import type { DocumentSnapshot } from "firebase-admin/firestore";
import type { MailFacts } from "../contract/mail";
import type { StoredMessage } from "../contract/message";
import { reopening, updateWithChange } from "../messages/record-change";
import { MAIL_SYSTEM } from "../replies/store";
import { findMessage, toMessage } from "../store/messages";
import type { Writes } from "../store/optimistic";

export const isHeldAsJunk = ({ status, spamReason }: StoredMessage) =>
  status === "spam" && spamReason === "junk";

/**
 * For a stored mail that is now in the provider's inbox. If it waits in Spam only because it was in Junk, the move
 * counts as Not spam. `seen` is the record of its storing.
 */
export async function releaseFromJunk(writes: Writes, seen: DocumentSnapshot, { digest }: MailFacts) {
  const id = seen.get("messageId") as string | undefined;
  const stored = id && (await findMessage(id));
  if (!stored) return;
  const message = toMessage(stored);
  if (!isHeldAsJunk(message) || message.mail?.digest !== digest) return;
  const changes = await reopening({ ...message, status: "open" });
  updateWithChange(writes, stored, { by: MAIL_SYSTEM, changes });
}
