import * as z from "zod/mini";
import { emailSchema, idSchema, flagField, requiredText } from "./fields";
import { MAX_CC, MAX_LENGTH, SECOND } from "./limits";
import type { Message } from "./message";

export const UNDO_WINDOW = 10 * SECOND;

export const replyTargetSchema = z.object({ replyId: idSchema });

const ccSchema = z
  .array(emailSchema, "cc must be a list of addresses")
  .check(z.maxLength(MAX_CC, `Cc takes at most ${MAX_CC} addresses`));

export const retrySchema = z.extend(replyTargetSchema, {
  cc: z.optional(ccSchema).check(z.describe("Replaces the Cc addresses that have not got the reply")),
});

export const replySchema = z.extend(replyTargetSchema, {
  text: requiredText("Reply", MAX_LENGTH.reply),
  cc: z._default(ccSchema, []),
  fileIds: z._default(z.array(idSchema, "fileIds must be a list of uploaded files' ids"), []),
  marksHandled: flagField("marksHandled"),
  isRecorded: flagField("isRecorded").check(z.describe("Sends nothing: it has left from a mail program")),
  lastSeen: z.optional(
    z
      .nullable(z.string("lastSeen must be an id or null"))
      .check(
        z.describe("The `conversation.last.id` that the writer saw. If it has changed, the answer is 409"),
      ),
  ),
});

export type Reply = z.output<typeof replySchema>;

export function replySubject({ mail, topic, reference }: Message) {
  const theirs = mail?.subject.replace(/^(re:\s*)+/i, "");
  return `Re: ${theirs || topic || "Your enquiry"} (${reference})`.replace(/\s+/g, " ");
}

export const savedReplySchema = z.object({
  id: idSchema,
  title: requiredText("Title", MAX_LENGTH.name),
  text: requiredText("Text", MAX_LENGTH.savedReply),
});

export type SavedReply = z.output<typeof savedReplySchema>;

export const BLANKS = ["first name", "company", "reference", "writer"] as const;

const squeezed = (name: string) => name.toLowerCase().replace(/[\s_-]/g, "");

/** Fills each blank, however it is spelled: {first name}, {{firstName}}. Other braces stay as they are. */
export function fillBlanks(text: string, values: Record<(typeof BLANKS)[number], string>) {
  return text.replace(/\{\{?([^{}]{1,20})\}\}?/g, (whole, name: string) => {
    const blank = BLANKS.find((each) => squeezed(each) === squeezed(name));
    return blank ? values[blank] : whole;
  });
}
