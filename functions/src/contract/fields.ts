import * as z from "zod/mini";
import { idSchema } from "./id";

export const trueOrFalse = (name: string) => z.boolean(`${name} must be true or false`);

export const offUnlessGiven = (name: string) => z._default(trueOrFalse(name), false);

export function idsUpTo(most: number) {
  const error = `ids must list 1 to ${most} messages`;
  return z.array(idSchema, error).check(z.minLength(1, error), z.maxLength(most, error));
}
