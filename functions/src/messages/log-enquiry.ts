import type { LoggedEnquiry } from "../contract/submission";
import { toActor, type User } from "../contract/user";
import { HttpError } from "../errors/http-error";
import { announce } from "../notices/queue";
import { collections } from "../store/collections";
import { createMessage, findMessage, toMessage } from "../store/messages";
import { retryOnConflict } from "../store/optimistic";
import { readSettings } from "../store/settings";
import { assignByTopic, newMessage } from "./new-message";

const idTaken = () => new HttpError(409, "This id has been used for another message");

/** Resolves to the message's id. */
export function logEnquiry({ id: chosenId, cameBy, ...enquiry }: LoggedEnquiry, by: User) {
  const message = newMessage(enquiry);
  const id = chosenId ?? message.id;
  return retryOnConflict(async (writes) => {
    const [stored, erasure] = await Promise.all([findMessage(id), collections.erasures().doc(id).get()]);
    const earlier = stored && toMessage(stored);
    const isRepeat = earlier?.loggedBy && earlier.description === enquiry.description;
    if (erasure.exists || (earlier && !isRepeat)) throw idTaken();
    if (!earlier) {
      const loggedBy = toActor(by);
      const logged = { ...message, id, cameBy, loggedBy, isRead: true };
      const ownerId = await assignByTopic(writes, logged, await readSettings(), by);
      createMessage(writes, { ...logged, ...announce(writes, logged), ownerId });
    }
    return id;
  });
}
