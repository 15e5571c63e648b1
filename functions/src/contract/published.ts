import * as z from "zod/mini";
import { FORMAT } from "./upgrade";

/** Served by Hosting. Publishing the site alone changes it, and so reaches functions that are not deployed again. */
export const PUBLISHED_FILE = "/company.json";

/** Pages may be published alone only over those of the same release, whose functions they can count on. */
export const RELEASE = `format ${FORMAT}`;

export const publishedSchema = z.object({
  name: z.string(),
  phone: z.string(),
  email: z.string(),
  locale: z.string(),
  currency: z.string(),
  timeZone: z.string(),
  whatsApp: z.nullable(z.string()),
  topics: z.array(z.object({ id: z.string(), label: z.string() })),
  release: z.string(),
});

export type Published = z.output<typeof publishedSchema>;
