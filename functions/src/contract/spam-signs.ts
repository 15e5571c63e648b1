import * as z from "zod/mini";

/** What the filter can notice about a message, as the team reads it. */
export const SPAM_SIGN_LABELS = {
  nearCopy: "Nearly the same as a message marked as spam",
  teamPhrase: "Has one of your spam phrases",
  providerVerdict: "Your mail provider took it for spam",
  offer: "Offers to sell you something",
  promise: "Promises you more business or lower costs",
  prompt: "Urges you to click, reply or book a call",
  optOut: "Says how to stop further mailings",
  lure: "Advertises gambling, pills, dating or fakes",
  windfall: "Promises a prize, a loan or easy money",
  threat: "Presses you to pay or to confirm details",
  opener: "Opens like a mass mailing",
  aboutYou: "Is about your business rather than the sender’s",
  hype: "Uses the words of an advert",
  wares: "Names something that spam often sells",
  gibberish: "Has random letters in place of words",
  madeUpName: "The sender’s name looks made up",
  markup: "Has web page code in its text",
  linkInName: "Has a link in place of a name",
  manyLinks: "Has many links",
  hiddenLink: "Has a link that hides where it leads",
  link: "Has a link",
  tooFast: "Filled in faster than anyone types",
};

export type SpamSign = keyof typeof SPAM_SIGN_LABELS;

export const spamSignSchema = z.enum(Object.keys(SPAM_SIGN_LABELS) as SpamSign[]);
