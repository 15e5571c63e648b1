import type * as z from "zod/mini";

export type Faults = Record<string, string>;

/** The first fault of each field. A fault of the whole input is filed under "body". */
export function faultsOf({ issues }: z.core.$ZodError): Faults {
  const faults: Faults = {};
  for (const { path, message } of issues) faults[String(path[0] ?? "body")] ??= message;
  return faults;
}
