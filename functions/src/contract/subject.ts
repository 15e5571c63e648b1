import type { Message } from "./message";

export const RECEIPT_SUBJECT = "We have your message";

/** Of a reply, where the enquiry has no subject and no topic. */
export const FALLBACK_SUBJECT = "Your enquiry";

export const withoutRe = (subject: string) => subject.replace(/^(re:\s*)+/i, "");

const withoutReference = (subject: string, reference: string) =>
  subject.replace(`(${reference})`, "").replace(`[${reference}]`, "").trim();

/** Whether a later mail's subject says something, rather than repeat ours or the first after "Re:" or "AW:". */
export function isNewSubject(subject: string, { mail, topic, reference }: Message) {
  const toBare = (text: string) => withoutReference(text, reference).replace(/^(\p{L}{1,3} ?[:：]\s*)+/u, "");
  return !["", toBare(mail?.subject ?? ""), topic, RECEIPT_SUBJECT, FALLBACK_SUBJECT].includes(
    toBare(subject),
  );
}

/** The subject that a card shows, and the others that a search looks through. */
export function pickSubjects(message: Message) {
  const { mail, reference, conversation } = message;
  const latest = conversation.last?.subject ?? "";
  const subject = mail?.subject || (latest && isNewSubject(latest, message) ? latest : "");
  // Without their references most are alike, and the index keeps a repeated value once.
  const others = new Set(conversation.subjects.map((other) => withoutReference(other, reference)));
  return { subject, otherSubjects: [...others].filter((other) => !subject.includes(other)).join("\n") };
}
