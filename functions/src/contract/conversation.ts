import * as z from "zod/mini";
import { actorSchema } from "./actor";

/** What a card needs to know of the replies and mails, so that a list reads no history. */
export const conversationSchema = z.object({
  /** The latest reply, or mail from a person. */
  last: z.nullable(
    z.object({ id: z.string(), kind: z.enum(["reply", "mail"]), by: actorSchema, excerpt: z.string() }),
  ),
  fileCount: z.int(),
  isUndelivered: z.boolean(),
  firstRepliedAt: z.nullable(z.iso.datetime()),
});

export type Conversation = z.output<typeof conversationSchema>;
export type LastExchange = NonNullable<Conversation["last"]>;

export const NO_CONVERSATION: Conversation = {
  last: null,
  fileCount: 0,
  isUndelivered: false,
  firstRepliedAt: null,
};
