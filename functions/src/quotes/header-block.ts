import { hasKind, hasTime, hasYear, isCapitalised, listNew, type HeadingWords } from "./heading-words";
import { runsOn, type Line } from "./lines";
import { OTHER_LABELS, PEOPLE_LABELS } from "./vocabulary";

// The lines From, Sent, To and Subject, which Outlook and most forwards put above a quote.

const MAX_BLOCK_LINES = 16;
const MAX_LINE_LENGTH = 1_000;
const MAX_NAME_WORDS = 5;

/** A label may be bold, or in a table cell of its own. */
const FIELD = /^\*{0,2}(\p{L}[\p{L}\p{M} ().-]{0,24})\*{0,2}[:：](?!\/\/)\*{0,2}(?: \|)?(.*)/u;

/** "Re:" in any language, and the tags of a mail filter. */
const SUBJECT_PREFIXES =
  /^(?:\s*(?:\p{L}{1,4} ?[:：]|[[(*]{0,3}(?:ext(?:ern\w*)?(?: (?:e-?mail|sender))?|spam|caution)[\])*:]{1,3}))+/iu;

/** As in "CET" and "(UTC+01:00) Amsterdam, Berlin". */
const TIME_ZONE = /\b[A-Z]{1,3}T\b|\((?:UTC|GMT)[^)]*\).*/g;

interface Field {
  holds: "people" | "date" | "subject" | "nothing";
  hasKnownLabel: boolean;
  /** It has an address, or the name of someone in the conversation. */
  namesSomeone?: boolean;
}

export function splitField(line: string) {
  const [, label, value = ""] = FIELD.exec(line.replace(/[\p{Cf}]/gu, "").replace(/\s/g, " ")) ?? [];
  return label
    ? {
        label: label
          .normalize("NFKC")
          .toLowerCase()
          .replace(/[ .]+$/, ""),
        value,
      }
    : undefined;
}

function isPerson(text: string, vocabulary: HeadingWords) {
  const words = vocabulary.read(text);
  if (hasKind(words, "address", "knownAddress")) return listNew(words).length <= MAX_NAME_WORDS;
  return listNew(words).length <= 3 && listNew(words).every(isCapitalised) && !hasKind(words, "number");
}

/** Nothing, if the value says more than such a field would. */
function readField(label: string, value: string, vocabulary: HeadingWords): Field | undefined {
  const hasKnownLabel = PEOPLE_LABELS.has(label) || OTHER_LABELS.has(label);
  const words = vocabulary.read(value.replace(TIME_ZONE, ""));
  const namesSomeone = hasKind(words, "address", "knownAddress", "knownName");
  if (PEOPLE_LABELS.has(label)) {
    const isList = value.split(/[;,]|(?<=>)/).every((person) => isPerson(person, vocabulary));
    return isList ? { holds: "people", hasKnownLabel, namesSomeone } : undefined;
  }
  if (label === "importance" && /^\s*(high|low)$/i.test(value)) return { holds: "nothing", hasKnownLabel };
  if (vocabulary.isKnownSubject(value.replace(SUBJECT_PREFIXES, "")))
    return { holds: label === "attachments" ? "nothing" : "subject", hasKnownLabel };
  if (hasKind(words, "new", "address")) return undefined;
  if (hasYear(value) && hasKind(words, "number") && (hasTime(value) || hasKnownLabel))
    return { holds: "date", hasKnownLabel };
  const isKnownPeople = namesSomeone && !hasKnownLabel && !hasKind(words, "number", "usual");
  return isKnownPeople ? { holds: "people", hasKnownLabel, namesSomeone } : undefined;
}

/** In a language that we have no labels for, every value must be known, and none of the three may be missing. */
function isBlock(fields: Field[]) {
  const [hasDate, hasSubject] = ["date", "subject"].map((kind) => fields.some(({ holds }) => holds === kind));
  if (!fields.some(({ namesSomeone }) => namesSomeone)) return false;
  if (fields.every(({ hasKnownLabel }) => hasKnownLabel)) return fields.length > 2 && (hasDate || hasSubject);
  return !fields[0]?.hasKnownLabel && hasDate && hasSubject;
}

/** The first line of the block that ends just above `below`, if there is one. */
export function findHeaderBlock(lines: Line[], below: number, vocabulary: HeadingWords) {
  const fields: Field[] = [];
  const labels = new Set<string>();
  let top: number | undefined;
  let wrapped = "";
  for (let index = below - 1; index >= Math.max(0, below - MAX_BLOCK_LINES); index--) {
    const line = lines[index]!;
    const isAfterGap = lines[index + 1]!.followsGap;
    if (line.text.length > MAX_LINE_LENGTH || (wrapped && (isAfterGap || !runsOn(line)))) break;
    const labelled = splitField(line.text);
    if (!labelled) {
      wrapped = ` ${line.text}${wrapped}`;
      continue;
    }
    if (line.depth !== lines[below - 1]!.depth) break;
    const value = `${labelled.value}${wrapped}`.replace(/mailto:/gi, "");
    const field = readField(labelled.label, value, vocabulary);
    const isSingle = field?.holds === "date" || field?.holds === "subject";
    const isRepeat =
      labels.has(labelled.label) || (isSingle && fields.some(({ holds }) => holds === field.holds));
    // Some programs leave a gap after every field. Otherwise what stands above a gap is the writer's.
    const isApart = top !== undefined && isAfterGap && !lines[index + 2]?.followsGap;
    if (!field || isApart) break;
    // One of the two is the writer's, and nothing says which.
    if (isRepeat) return undefined;
    if (top !== undefined && !field.hasKnownLabel && fields[0]?.hasKnownLabel) break;
    // A letter may end with this line, and no block begins with it.
    if (top !== undefined && /^b?cc$/.test(labelled.label)) break;
    fields.unshift(field);
    labels.add(labelled.label);
    wrapped = "";
    if (isBlock(fields)) top = index;
  }
  return top;
}
