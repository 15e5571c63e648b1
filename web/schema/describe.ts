import * as z from "zod";

/** What the editor shows of a field. The names are Sveltia CMS's own. */
export interface FieldInfo {
  label: string;
  hint: string;
  widget: string;
  /** Marks what the compiler checks against other files, or replaces. */
  role?: "picture" | "media" | "link" | "verbatim" | "logo";
  /** The value that a text stands for, if any. */
  read?: (typed: string) => unknown;
  /** Of a relation. */
  collection?: string;
  [option: string]: unknown;
}

export interface Field extends FieldInfo {
  name: string;
  required: boolean;
  /** An object's members. */
  fields?: Field[];
  /** A list's item. */
  field?: Field;
}

const infos = new WeakMap<z.core.$ZodType, FieldInfo>();

export function described<Schema extends z.ZodType>(schema: Schema, info: FieldInfo) {
  infos.set(schema, info);
  return schema;
}

function layersOf(schema: z.core.$ZodType): z.core.$ZodType[] {
  if (schema instanceof z.ZodOptional || schema instanceof z.ZodDefault)
    return [schema, ...layersOf(schema.unwrap())];
  if (schema instanceof z.ZodPipe) return [schema, ...layersOf(schema.in)];
  // A check makes a copy of its schema.
  return schema._zod.parent ? [schema, ...layersOf(schema._zod.parent)] : [schema];
}

function fieldOf(name: string, schema: z.core.$ZodType): Field {
  const layers = layersOf(schema);
  const info = layers.map((layer) => infos.get(layer)).find(Boolean);
  if (!info) throw new Error(`The field ${name} has no label and hint.`);
  const core = layers.at(-1);
  return {
    ...info,
    name,
    required: !(schema instanceof z.ZodOptional || schema instanceof z.ZodDefault),
    ...(core instanceof z.ZodObject && { fields: fieldsOf(core) }),
    ...(core instanceof z.ZodArray && { field: fieldOf("item", core.element) }),
  };
}

/** A schema's fields as a tree: for the editor's forms, for the hints in faults, and to guide the compiler. */
export function fieldsOf(schema: z.core.$ZodType): Field[] {
  const core = layersOf(schema).find((layer) => layer instanceof z.ZodObject);
  const shape: z.core.$ZodShape = core?.shape ?? {};
  return Object.entries(shape).map(([name, member]) => fieldOf(name, member));
}
