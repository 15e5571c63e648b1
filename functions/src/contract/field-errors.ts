import type * as z from "zod/mini";

export type FieldErrors = Record<string, string>;

/** The first error of each field. An error of the whole input is filed under "body". */
export function fieldErrorsOf({ issues }: z.core.$ZodError): FieldErrors {
  const errors: FieldErrors = {};
  for (const { path, message } of issues) errors[String(path[0] ?? "body")] ??= message;
  return errors;
}
