import { settingsSchema } from "@contract/settings";
import * as z from "zod/mini";

// What the fields hold, turned into what the contract takes.

const typed = <Value>(read: (text: string) => Value) => z.pipe(z._default(z.string(), ""), z.transform(read));

/** A comma ends an entry only after something like an address, so "Lee, Sam <address>" stays whole. */
const BETWEEN_ENTRIES = /[;\n]|(?<=[@.][^\s,]*\s*),/;

/** Also takes a list as a mail program copies it: Name <address>; Name <address>. */
const addressesIn = (text: string) =>
  text
    .split(BETWEEN_ENTRIES)
    .flatMap((entry) => /<(.*)>/.exec(entry)?.[1] ?? entry.split(/[\s,]+/).filter(Boolean));

export const noticesForm = z.pipe(
  z.object({ recipients: typed(addressesIn), sendsReceipts: typed(Boolean) }),
  z.pick(settingsSchema, { recipients: true, sendsReceipts: true }),
);

export const retentionForm = z.pipe(
  z.object({
    retentionDays: typed((text) =>
      text.trim() ? Number(text.normalize("NFKC").replace(/[,\s](?=\d{3})/g, "")) : null,
    ),
  }),
  z.pick(settingsSchema, { retentionDays: true }),
);
