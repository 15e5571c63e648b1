import * as z from "zod/mini";

/** Who did something, under the name that they had then. */
export const actorSchema = z.object({ id: z.string(), name: z.string() });
export type Actor = z.output<typeof actorSchema>;

/** Leaves out a user's address and role. */
export const actorOf = ({ id, name }: Actor): Actor => ({ id, name });

export const THE_SENDER: Actor = { id: "sender", name: "The sender" };
