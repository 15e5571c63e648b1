const TITLES = [
  "mr|mrs|ms|mx|miss|dra?|prof|professor|sir|herr|frau|mme|mlle|dhr|mevr|revd?|capt|and|&",
  // These are names too, unless they have their dot.
  "(?:sra?|srta|dott|ing|dipl|mag|med)(?=\\.)",
  // And these are initials where another follows, as in "M. J. Smith".
  "(?:m|fr|hr)(?=\\. (?!\\S\\.))",
].join("|");

/** Any run of them, such as "Prof. Dr.-Ing." or "Mr and Mrs", where a name follows. */
export const LEADING_TITLES = new RegExp(`^(?!and |& )(?:(?:${TITLES})(?:\\.-?\\s*|\\s+)){1,5}(?=\\S)`, "i");

const PARTICLES = /^(?:(?:v[ao]n|de[lnr]?|della|d[aiou]s?|l[ae]s?|los|te[nr]?|zu|[ae]l|bin|st\.?) )+/i;

/** What follows a comma without being a first name. */
const SUFFIX =
  /^(?:[js]r|i{2,3}|iv|esq|ph\.?d|m\.?d|mba|[bm]sc|cpa|c[efti]o|inc|ltd|limited|ll[cp]|plc|gmbh)\.?(?:,|$)/i;

const JOB =
  /\b(?:director|manager|officer|engineer|assistant|owner|founder|president|head of|sales|accounts)\b/i;

const FIRM = /\b(?:inc|ltd|limited|ll[cp]|plc|gmbh|group|company)\b|&/i;

const toPlainWord = (text: string) =>
  /[a-z]*/.exec(text.normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase())![0];

const toInitials = (name: string) =>
  name
    .split(" ")
    .map((word) => toPlainWord(word)[0])
    .join("");

/** "García López, María" has the shape of "Ana Ruiz, Harbour Freight", so the address decides between those. */
function isLastNameFirst(before: string, after: string, address: string) {
  if (SUFFIX.test(after)) return false;
  if (!before.replace(PARTICLES, "").includes(" ")) return true;
  const [mailbox = "", domain = ""] = address.toLowerCase().split("@");
  const [opening, following] = [toPlainWord(before), toPlainWord(after)];
  if (!opening || !following || mailbox.includes(following)) return true;
  const initialAndLast = opening[0] + toPlainWord(before.split(" ").at(-1)!);
  const isTheirs = [opening, initialAndLast].some((start) => mailbox.replace(/[._-]/g, "").startsWith(start));
  if (isTheirs || JOB.test(after) || FIRM.test(after) || domain.includes(following)) return false;
  // Several words on both sides are far more often a name and a company, unless the address says otherwise.
  return (
    !after.includes(" ") ||
    mailbox.includes(opening) ||
    mailbox.startsWith(toInitials(`${after} ${before}`).slice(0, 3))
  );
}

/** A name as people write it, in its two parts, and any company after it. A title is left out, unless no first name follows it. */
export function splitName(
  written: string,
  address = "",
): { firstName: string; lastName: string; company?: string } {
  const whole = written
    .replace(/\s+/g, " ")
    .trim()
    .replace(/^["'“‘](.+)["'”’]$/, "$1");
  const name = whole.replace(LEADING_TITLES, "");

  const [, before = "", after = "", remark = ""] = /^([^,，(]+)[,，] ?([^,，(|]+)(.*)$/.exec(name) ?? [];
  if (after && isLastNameFirst(before.trim(), after.trim(), address)) {
    const lastName = `${before.trim()}${remark.replace(/^[(|]/, " $&")}`;
    return { firstName: after.trim().replace(LEADING_TITLES, ""), lastName };
  }
  // "Harbour Freight, Inc." and "Ana Ruiz, Sales Manager" stay whole.
  if (after && !SUFFIX.test(after) && !JOB.test(after))
    return {
      ...splitName(whole.slice(0, whole.length - name.length) + before, address),
      company: `${after}${remark}`.trim(),
    };
  if (name !== whole && !name.replace(PARTICLES, "").includes(" ")) return { firstName: whole, lastName: "" };

  // In France and elsewhere, capitals mark the last name: "DUPONT Marie". A company has its name in its domain.
  const [, capitals = "", rest] = /^((?:[\p{Lu}'’-]{4,} )+)(\p{Lu}\p{Ll}.*)$/u.exec(name) ?? [];
  if (rest && !address.toLowerCase().replace(/^.*@/, "").includes(toPlainWord(capitals)))
    return { firstName: rest, lastName: capitals.trim() };

  // No first name begins like "van Dijk Anke". With a capital it may, as in "Van Minh Le".
  const [particles = ""] = PARTICLES.exec(name) ?? [];
  const [, surname, given] = /^(\p{Lu}\S+)(?: (.+))?$/u.exec(name.slice(particles.length)) ?? [];
  if (surname && /\b[a-z]/.test(particles))
    return given ? { firstName: given, lastName: particles + surname } : { firstName: name, lastName: "" };

  const [first = "", ...others] = name.split(" ");
  return { firstName: first.replace(/,$/, ""), lastName: others.join(" ") };
}
