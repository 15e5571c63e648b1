import { readAddressList } from "@contract/address-list";
import { settingsSchema } from "@contract/settings";
import * as z from "zod/mini";

// What the fields hold, turned into what the contract takes.

const typed = <Value>(read: (text: string) => Value) => z.pipe(z._default(z.string(), ""), z.transform(read));

const recipients = z.pipe(
  typed(readAddressList).check(
    z.superRefine(({ invalid: [first] }, context) => {
      if (first !== undefined) context.addIssue(`“${first}” is not an e-mail address`);
    }),
  ),
  z.transform(({ addresses }) => addresses),
);

export const noticesForm = z.pipe(
  z.object({ recipients, sendsReceipts: typed(Boolean) }),
  z.pick(settingsSchema, { recipients: true, sendsReceipts: true }),
);

export const retentionForm = z.pipe(
  z.object({
    retentionDays: typed((text) =>
      text.trim() ? Number(text.normalize("NFKC").replace(/[,\s](?=\d{3})/g, "")) : null,
    ),
    erasesFilteredSpam: typed(Boolean),
  }),
  z.object({ retentionDays: settingsSchema.shape.retentionDays, erasesFilteredSpam: z.boolean() }),
);
