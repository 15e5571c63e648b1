import type { Field } from "../../schema/describe";
import type { FieldPath } from "../../schema/fault";
import { isRecord } from "../../schema/parse-file";

interface Place {
  field: Field;
  value: unknown;
  path: FieldPath;
}

/** Every value in a file, with the field that describes it. What does not fit its field is passed over. */
export function* walk(field: Field, value: unknown, path: FieldPath = []): Generator<Place> {
  if (value === undefined) return;
  yield { field, value, path };
  if (field.field && Array.isArray(value)) {
    for (const [index, item] of value.entries()) yield* walk(field.field, item, [...path, index]);
  } else if (isRecord(value)) {
    for (const member of field.fields ?? []) yield* walk(member, value[member.name], [...path, member.name]);
  }
}
