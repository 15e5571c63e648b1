import * as z from "zod/mini";

/** What the filter can notice about a message, as the team reads it. */
export const SPAM_SIGN_LABELS = {
  nearCopy: "Nearly the same as a message marked as spam",
  teamPhrase: "Has one of your spam phrases",
  providerVerdict: "Your mail provider took it for spam",
  gibberish: "Random letters in place of words",
  markup: "Has web page code in its text",
  linkInName: "Has a link in place of a name",
  manyLinks: "Has many links",
  tooFast: "Filled in faster than anyone types",
};

export type SpamSign = keyof typeof SPAM_SIGN_LABELS;

export const spamSignSchema = z.enum(Object.keys(SPAM_SIGN_LABELS) as SpamSign[]);
