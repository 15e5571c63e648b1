import * as z from "zod/mini";
import { messageSchema, type Message } from "./message";
import { topicIdOf } from "./topic";

/** A field is public only by being named in this file, and is then promised for good. */
const ALWAYS_GIVEN = {
  id: true,
  websiteId: true,
  reference: true,
  firstName: true,
  lastName: true,
  company: true,
  email: true,
  emailKey: true,
  phone: true,
  description: true,
  source: true,
  isRead: true,
  status: true,
  ownerId: true,
  followUpOn: true,
  topic: true,
  spamReason: true,
  trashedFrom: true,
  notices: true,
  createdAt: true,
  updatedAt: true,
  handledAt: true,
  discardedAt: true,
  noticeDueAt: true,
  revision: true,
  lastChange: true,
} as const;

// Version 0.1.0's OpenAPI document allows no other fields, so later ones appear only where they say something.
export const apiMessageSchema = z.extend(z.pick(messageSchema, ALWAYS_GIVEN), {
  topicId: z.optional(
    z.string().check(z.describe("Left out while it is `topic` in lower case, with hyphens for spaces")),
  ),
  corrections: z.optional(messageSchema.shape.corrections),
});

export type ApiMessage = z.output<typeof apiMessageSchema>;

const NAMES = Object.keys(ALWAYS_GIVEN) as (keyof typeof ALWAYS_GIVEN)[];

export function toApiMessage(message: Message) {
  // Copied by name, because parsing a page of the archive would take several times as long.
  const given: Record<string, unknown> = {};
  for (const name of NAMES) given[name] = message[name];
  const { topic, topicId, corrections } = message;
  if (corrections.length > 0) given.corrections = corrections;
  if (topic && topicId !== topicIdOf(topic)) given.topicId = topicId;
  return given as ApiMessage;
}
