import * as z from "zod/mini";
import { idSchema } from "./fields";

// Apart from fields.ts, which the contact page loads whole.

export const booleanField = (name: string) => z.boolean(`${name} must be true or false`);

export const flagField = (name: string) => z._default(booleanField(name), false);

export function idListField(most: number) {
  const error = `ids must list 1 to ${most} messages`;
  return z.array(idSchema, error).check(z.minLength(1, error), z.maxLength(most, error));
}
