import * as z from "zod/mini";
import { actorSchema } from "./actor";
import type { Message } from "./message";
import { placesSchema } from "./places";

const correctableSchema = z.partial(
  z.object({
    firstName: z.string(),
    lastName: z.string(),
    company: z.string(),
    email: z.string(),
    phone: z.nullable(z.string()),
    description: z.string(),
    ...placesSchema.shape,
  }),
);

export type Correctable = z.output<typeof correctableSchema>;

export const CORRECTABLE = Object.keys(correctableSchema.shape) as (keyof Correctable)[];

/** What the visitor first typed is never overwritten: a mended detail or text is added as one of these. */
export const correctionSchema = z.object({
  at: z.iso.datetime(),
  /** Null for the visitor. */
  by: z.nullable(actorSchema),
  before: correctableSchema,
  after: correctableSchema,
});

export type Correction = z.output<typeof correctionSchema>;

/** The sender's details as last corrected. The first text stays, since each is shown in its turn. */
export function withCorrections(message: Message): Message {
  return message.corrections.reduce(
    (sum, { after: { description, ...details } }) => ({ ...sum, ...details }),
    message,
  );
}

/** The first text, and each that was sent to mend it. */
export const textsOf = ({ description, corrections }: Message) => [
  description,
  ...corrections.flatMap(({ after }) => after.description ?? []),
];
