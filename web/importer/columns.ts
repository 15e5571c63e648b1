import { UTM_NAMES } from "../../functions/src/contract/site";

type Utm = `utm_${(typeof UTM_NAMES)[number]}`;

/** What a column can become, by its name for people. */
export const TARGETS = {
  date: "Date",
  time: "Time of day",
  name: "Full name",
  firstName: "First name",
  lastName: "Last name",
  company: "Company",
  email: "Email",
  phone: "Phone",
  topic: "Topic",
  description: "Message",
  page: "Source page",
  referrer: "Referrer",
  ...(Object.fromEntries(UTM_NAMES.map((name) => [`utm_${name}`, `utm_${name}`])) as Record<Utm, string>),
  reference: "Reference in this inbox",
  text: "Keep as text",
  nothing: "Leave out",
};

export type Target = keyof typeof TARGETS;

/** Any number of columns can be these. */
export const isShared = (target: Target) => target === "text" || target === "nothing";

const MESSAGE = /^(message|enquiry|inquiry|comments?|description|body|question|nachricht|mensaje|bericht)$/;
const MESSAGE_HINT = /\b(message|enquiry|inquiry|comments|(we|i) help|tell us)\b/;

/** "Enquiry type" and "Subject of your message" are about the message, and are not it. */
const ABOUT_MESSAGE =
  /\b(message|enquiry|inquiry) (about|regarding|type|kind|category|subject|topic|title|reason|source|status|date|time|id|no|number|ref(erence)?)\b|^(type|kind|category|nature|subject|topic|reason|source|status|date|time) (of|for)\b/;

/** Whole headings. Where two columns could be one field, the earlier rule wins. */
const NAMES: [Target, RegExp][] = [
  [
    "date",
    /^(timestamp|zeitstempel|horodateur|marca temporal|(date |time )?(created|submitted|received|sent)( at| on| date| time)?|(submission|entry) (date|time))$/,
  ],
  ["date", /^(date|date ?time|date and time|datum|fecha|data)$/],
  ["firstName", /^(first ?name|given name|forename|fname|name first|vorname|prenom)$/],
  ["lastName", /^(last ?name|family name|surname|lname|name last|nachname|apellidos?)$/],
  ["name", /^((full|contact) ?)?name$|^(nom|nombre|nome|naam)$/],
  ["company", /^(company|organi[sz]ation|business|firm|firma|societe|entreprise|empresa)( name)?$/],
  ["email", /^(e ?mail|mail|courriel|correo)( address| adresse)?$/],
  ["phone", /^(phone|tel|telephone|telefon|telefono|mobile|cell)( number| no| phone)?$/],
  ["topic", /^topic$/],
  ["description", /^(message|nachricht|mensaje|bericht)$/],
  ["description", MESSAGE],
  ["page", /^(source page|page|page url)$/],
  ["referrer", /^referr?er$/],
  ...UTM_NAMES.map((name): [Target, RegExp] => [`utm_${name}`, new RegExp(`^utm ${name}$`)]),
  // The report of an earlier import, mended.
  ["nothing", /^left out (row|because)$/],
  // We keep nothing about a visitor's device.
  ["nothing", /^(\w+ )?ip( add?resse?)?$|user ?agent|^browser$|captcha/],
];

/** In an export of ours, these only say where the message stood in that inbox. */
const BOOKKEEPING = [
  "status",
  "read",
  "handled",
  "came by",
  "kind of mail",
  "first reply",
  "last activity",
  "source",
];

/** Parts of a question. None is for the date: "Preferred start date" would be read without a fault, and wrongly. */
const HINTS: [Target, RegExp][] = [
  ["firstName", /\b(first|given) name\b/],
  ["lastName", /\b(last|family) name\b|\bsurname\b/],
  [
    "company",
    /\b(company|organi[sz]ation) name\b|\b(your|which|what) (company|organi[sz]ation)( do you| are you|$)/,
  ],
  ["name", /\b(your|full) name\b/],
  ["phone", /\b(phone|telephone|mobile) number\b|^(phone|telephone) \w+$/],
  ["description", new RegExp(`^(?!.*(${ABOUT_MESSAGE.source})).*${MESSAGE_HINT.source}`)],
  ["description", /^(your |more |further |project )?(details|notes|requirements?|request|query)$/],
];

const MAX_HEADING_LENGTH = 500;

const toWords = (heading: string) =>
  heading
    .slice(0, MAX_HEADING_LENGTH)
    .replace(/(\p{Ll})(\p{Lu})/gu, "$1 $2")
    .normalize("NFKD")
    .toLowerCase()
    .replace(/\p{M}|\((required|optional|utc|gmt.*?|[dmy./-]+)\)/gu, "")
    .replace(/[^\p{L}\p{N}]+/gu, " ")
    .trim();

const toName = (heading: string) => toWords(heading).replace(/^your /, "");

export const countKnownHeadings = (cells: string[]) =>
  cells.filter((cell) => NAMES.some(([, rule]) => rule.test(toName(cell)))).length;

/** A target for each column, by its heading or, for the address, by its `samples`. */
export function matchColumns(headings: string[], samples: string[][]) {
  const targets = headings.map((): Target => "text");
  const names = headings.map(toName);

  function claim(target: Target, suits: (column: number) => boolean) {
    const free = [...targets.keys()].filter((column) => targets[column] === "text" && suits(column));
    // Flamingo adds its Date after the form's fields, which may have a date of their own.
    if (target === "date") free.reverse();
    for (const column of free) if (isShared(target) || !targets.includes(target)) targets[column] = target;
  }

  for (const [target, rule] of NAMES) claim(target, (column) => rule.test(names[column]!));
  for (const [target, rule] of HINTS) claim(target, (column) => rule.test(toWords(headings[column]!)));
  const mostly = (column: number, rule: RegExp) =>
    samples.filter((cells) => rule.test(cells[column]?.trim() ?? "")).length > samples.length / 2;
  claim("email", (column) => mostly(column, /^[^\s@]+@\S+$/));
  // Beside a date that has its time, "Time" is one of the form's questions.
  if (!mostly(targets.indexOf("date"), /:/))
    claim(
      "time",
      (column) => /^(time|uhrzeit|heure|hora)$/.test(names[column]!) && mostly(column, /\d[:.h]\d/),
    );
  if (names.includes("reference") && names.includes("received")) {
    claim("reference", (column) => names[column] === "reference");
    claim("nothing", (column) => BOOKKEEPING.includes(names[column]!));
  }
  return targets;
}

/** The column that version 0.2.0 took for the message, or -1. */
function findFormerMessageColumn(headings: string[]) {
  const named = headings.findIndex((heading) => MESSAGE.test(toName(heading)));
  return named >= 0 ? named : headings.findIndex((heading) => MESSAGE_HINT.test(toWords(heading)));
}

/** The same choices, with the message where version 0.2.0 looked for it. */
export function toFormerTargets(headings: string[], targets: Target[]) {
  const former = findFormerMessageColumn(headings);
  return targets.map((target, column): Target => {
    if (column === former) return "description";
    return target === "description" ? "text" : target;
  });
}
