/**
 * One language's phrases, with a comma or a new line between them. Case, accents, hyphens and apostrophes do not
 * matter. `(a|b)` is either, `(a |)` may be left out, `(!a )` is "unless a follows", `*` is the rest of a word, `#` is a number, `$` is any currency's
 * sign, `.` is a sentence's end, `?` makes the letter before it optional, and `…` is up to three words of the same sentence.
 *
 * A phrase belongs here for who is speaking, not for what it is about: a pitch says "your ranking" and "we offer",
 * where a customer says "our ranking" and "do you offer".
 */
export interface Phrasebook {
  /** The writer has something to sell. */
  offer: string;
  /** What is wrong with our business, or what it could gain. */
  promise: string;
  /** How a stranger opens, which some customers do too. */
  opener: string;
  /** "Your" and the like. A customer writes about their own affairs, and a seller about ours. */
  aboutYou: string;
  /** What a seller wants us to do next. */
  prompt: string;
  optOut: string;
  /** What spam sells. Customers ask about all of it. */
  wares: string;
  hype: string;
  /** Gambling, pills, dating and forgeries, as only their sellers put it. */
  lure: string;
  /** Prizes, legacies, easy loans and easy earnings. */
  windfall: string;
  /** Phishing, false renewals and blackmail. */
  threat: string;
  /** The writer wants something of us, as a customer or an applicant does. Counts for the message. */
  request: string;
  /** The writer speaks of their own affairs, or of our trade. Counts a little for the message. */
  concern: string;
  /** The writer shows us something that they were sent, so its words are not theirs. */
  report: string;
}
