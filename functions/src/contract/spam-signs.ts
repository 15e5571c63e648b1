import * as z from "zod/mini";

/** What the filter can notice about a message, as the team reads it. */
export const SPAM_SIGN_LABELS = {
  nearCopy: "Near copy of marked spam",
  teamPhrase: "Has one of your spam phrases",
  providerVerdict: "Your mail provider flagged it",
  wording: "Is worded like typical spam",
  offer: "Offers to sell you something",
  promise: "Promises growth or savings",
  prompt: "Urges you to click or reply",
  optOut: "Says how to unsubscribe",
  lure: "Touts betting, pills or dating",
  windfall: "Promises easy money",
  threat: "Presses you to pay or log in",
  opener: "Opens like a mass mailing",
  aboutYou: "Is about your business rather than the sender’s",
  hype: "Uses the words of an advert",
  wares: "Names something that spam often sells",
  gibberish: "Random letters for words",
  madeUpName: "The name looks made up",
  markup: "Has web page code in it",
  linkInName: "Has a link in a name",
  manyLinks: "Has many links",
  hiddenLink: "Has a shortened link",
  link: "Has a link",
  tooFast: "Typed faster than anyone can",
};

export type SpamSign = keyof typeof SPAM_SIGN_LABELS;

export const spamSignSchema = z.enum(Object.keys(SPAM_SIGN_LABELS) as SpamSign[]);
