/** SpamAssassin's and rspamd's headers, and Microsoft's spam confidence level, which means spam from 5 to 9. */
const VERDICTS = [
  /^x-spam(-flag|-status)?: ?(yes|true)\b/im,
  /^x-ms-exchange-organization-scl: ?[5-9]\b/im,
  /^x-forefront-antispam-report:.*\bSCL: ?[5-9]\b/im,
];

/** A sender can write any header, so one that clears the mail counts for nothing, even where it stands first. */
export function isFlaggedByProvider(headerBlock: string) {
  const unfolded = headerBlock.replace(/(\r?\n)?[ \t]+/g, " ").replace(/ +/g, " ");
  return VERDICTS.some((verdict) => verdict.test(unfolded));
}
