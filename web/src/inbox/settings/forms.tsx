import * as z from "zod/mini";
import { parseAddressList } from "@contract/mail";
import { settingsSchema } from "@contract/settings";
import { ActionForm } from "~/forms/action-form";

// Each schema turns the text of a form's fields into what the API takes.

const typed = <Value,>(read: (text: string) => Value) =>
  z.pipe(z._default(z.string(), ""), z.transform(read));

const recipients = z.pipe(
  typed(parseAddressList).check(
    z.superRefine(({ invalid: [first] }, context) => {
      if (first !== undefined) context.addIssue(`“${first}” is not an e-mail address`);
    }),
  ),
  z.transform(({ addresses }) => addresses),
);

/** `Ana Ruiz <ana@example.com>` is one sender. Otherwise, spaces separate senders. */
const parseSenderRules = (part: string) => /<(.+)>/.exec(part)?.slice(1) ?? part.split(/\s+/).filter(Boolean);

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
  z.pick(settingsSchema, { retentionDays: true, erasesFilteredSpam: true }),
);

const senders = typed((text) =>
  text
    .normalize("NFKC")
    .split(/[\n,;、]/)
    .flatMap(parseSenderRules),
);

export const sendersForm = z.pipe(
  z.object({ blockedSenders: senders, allowedSenders: senders }),
  z.pick(settingsSchema, { blockedSenders: true, allowedSenders: true }),
);

export const spamPhrasesForm = z.pipe(
  z.object({ spamPhrases: typed((text) => text.split("\n").filter((line) => line.trim())) }),
  z.pick(settingsSchema, { spamPhrases: true }),
);

/** A field for each topic, named by its id. */
export const topicOwnersForm = z.record(z.string(), z.string());

export const preferencesForm = z.object({ mailsAssignments: typed(Boolean), mailsDigest: typed(Boolean) });

/** A form with no fields: a button that runs `action`, and what came of it. */
export const ActionButton = (props: { label: string; action: () => Promise<string> }) => (
  <ActionForm schema={z.object({})} variant="secondary" {...props} />
);
