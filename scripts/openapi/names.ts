import { readdirSync } from "node:fs";
import * as z from "zod";

const CONTRACT = new URL("../../functions/src/contract/", import.meta.url);

/** A plain text or number is clearer where it stands than behind a name. */
const NAMED_TYPES = ["object", "union", "record", "enum"];

export const capitalise = (name: string) => name.charAt(0).toUpperCase() + name.slice(1);

/** The first name stands. Where a response's form differs from a request's, the library adds `Output` to it. */
export function nameSchema<Schema extends z.core.$ZodType>(schema: Schema, name: string) {
  const meta = z.globalRegistry.get(schema);
  if (!meta?.id) z.globalRegistry.add(schema, { ...meta, id: name });
  return schema;
}

/**
 * Names each schema after its export: `userSchema` is `User`, and `apiEntrySchema` is `Entry`. This is done here
 * because the contract also runs on public pages, which should not download the names.
 */
export async function nameContractSchemas() {
  const files = readdirSync(CONTRACT).filter((file) => /(?<!\.test)\.ts$/.test(file));
  const modules = await Promise.all(files.map((file) => import(new URL(file, CONTRACT).href)));
  const exported = new Map(modules.flatMap((module: object) => Object.entries(module)));
  for (const [key, schema] of exported) {
    if (!(schema instanceof z.core.$ZodType) || !NAMED_TYPES.includes(schema._zod.def.type)) continue;
    // The API's form of a thing takes the name from the internal one.
    if (!key.endsWith("Schema") || exported.has(`api${capitalise(key)}`)) continue;
    nameSchema(schema, capitalise(key.replace(/^api(?=[A-Z])|Schema$/g, "")));
  }
}
