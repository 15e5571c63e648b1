import { stringify } from "yaml";
import type { Field } from "./describe";
import { ROOTS, type Kind } from "./kinds";
import { isRecord, withoutBlanks, type Raw } from "./parse-file";

/** Members in the schema's order. Those that it does not know come last, unless they are to be dropped. */
function arranged(field: Field | undefined, value: unknown, keepsUnknown: boolean): unknown {
  if (Array.isArray(value)) return value.map((item) => arranged(field?.field, item, keepsUnknown));
  if (!isRecord(value)) return value === false ? undefined : value;
  const known = (field?.fields ?? []).map(
    (member) => [member.name, arranged(member, value[member.name], keepsUnknown)] as const,
  );
  const members = Object.fromEntries(known);
  return keepsUnknown ? { ...members, ...value, ...members } : members;
}

/** A file's text in the one form that the editor saves, so that saving it again changes nothing. */
export function writeFile(kind: Kind, data: object, { keepsUnknown = true } = {}) {
  const { body, ...fields } = (withoutBlanks(arranged(ROOTS[kind], data, keepsUnknown)) ?? {}) as Raw;
  const yaml = stringify(fields, { lineWidth: 0, singleQuote: true, aliasDuplicateObjects: false });
  return kind === "articles" ? `---\n${yaml}---\n\n${typeof body === "string" ? body : ""}\n` : yaml;
}
