import { parseDocument } from "yaml";

export type Raw = Record<string, unknown>;

export const isRecord = (value: unknown): value is Raw =>
  typeof value === "object" && value !== null && !Array.isArray(value);

/** "", null, a missing field and whatever holds only those all mean the same. */
export function withoutBlanks(value: unknown): unknown {
  if (typeof value === "string") {
    const text = value.normalize();
    // The first of several lines may be indented on purpose.
    return (text.trim().includes("\n") ? text.replace(/^\s*\n/, "").trimEnd() : text.trim()) || undefined;
  }
  if (Array.isArray(value)) {
    const items = value.map(withoutBlanks).filter((item) => item !== undefined);
    return items.length > 0 ? items : undefined;
  }
  if (!isRecord(value)) return value ?? undefined;
  const members = Object.entries(value).flatMap(([key, member]) => {
    const kept = withoutBlanks(member);
    return kept === undefined ? [] : [[key, kept] as const];
  });
  return members.length > 0 ? Object.fromEntries(members) : undefined;
}

const YAML_FIX = "Check the indenting, and put text in quotes if it has a colon or begins with a sign.";

function readYaml(text: string): unknown {
  const document = parseDocument(text, { schema: "failsafe", customTags: ["null"], logLevel: "silent" });
  const [error] = document.errors;
  if (error) throw new SyntaxError(`is not valid YAML. ${error.message.replace(/:?\n.*/s, "")}. ${YAML_FIX}`);
  return document.toJS();
}

// The opening dashes stay with the YAML, so that its faults have the file's line numbers.
const FRONT_MATTER = /^(\s*---[ \t]*\n.*?)^---[ \t]*$(.*)/ms;

function readMarkdown(text: string) {
  const [, head, body] = (text.trimStart().startsWith("---") && FRONT_MATTER.exec(text)) || [];
  if (!head)
    throw new SyntaxError(
      "has no front matter. Begin it with ---, then title, date and summary, then --- again.",
    );
  const fields = readYaml(head) ?? {};
  return isRecord(fields) ? { ...fields, body } : fields;
}

/** A file's fields, with every value as text. Throws a SyntaxError that says how to mend the file. */
export function parseText(saved: string, isMarkdown: boolean): Raw {
  const text = saved.replace(/^\ufeff/, "").replace(/\r\n?/g, "\n");
  if (/[\0\ufffd]/.test(text))
    throw new SyntaxError("is not saved as UTF-8. Save it again, and choose UTF-8.");
  const data = withoutBlanks(isMarkdown ? readMarkdown(text) : readYaml(text));
  if (data === undefined) throw new SyntaxError("is empty. Fill it in, or delete it.");
  if (!isRecord(data))
    throw new SyntaxError("has no fields. Write each as name: value, on a line of its own.");
  return data;
}
