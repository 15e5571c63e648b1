import type * as z from "zod";
import { paths } from "../src/routing/paths";
import { COLLECTIONS } from "./collections";
import { companySchema } from "./company";
import { fieldsOf, type Field } from "./describe";
import { FIXED_PAGES } from "./fixed-pages";
import { menusSchema } from "./menus";

export const SCHEMAS = {
  company: companySchema,
  menus: menusSchema,
  home: FIXED_PAGES.home.schema,
  directory: FIXED_PAGES.services.schema,
  courseIndex: FIXED_PAGES.courses.schema,
  articleIndex: FIXED_PAGES.articles.schema,
  contact: FIXED_PAGES.contact.schema,
  notFound: FIXED_PAGES["not-found"].schema,
  services: COLLECTIONS.services.schema,
  courses: COLLECTIONS.courses.schema,
  articles: COLLECTIONS.articles.schema,
  pages: COLLECTIONS.pages.schema,
  team: COLLECTIONS.team.schema,
  testimonials: COLLECTIONS.testimonials.schema,
};

export type Kind = keyof typeof SCHEMAS;

/** The kinds that have one file, by that file's name. */
export const SINGLE_FILES: Record<string, Kind> = {
  company: "company",
  menus: "menus",
  "pages/home": "home",
  "pages/services": "directory",
  "pages/courses": "courseIndex",
  "pages/articles": "articleIndex",
  "pages/contact": "contact",
  "pages/not-found": "notFound",
};

const rootOf = (schema: z.ZodType) => ({
  name: "",
  label: "",
  hint: "",
  widget: "object",
  required: true,
  fields: fieldsOf(schema),
});

/** Each kind's whole file, as a field. */
export const ROOTS = Object.fromEntries(
  Object.entries(SCHEMAS).map(([kind, schema]) => [kind, rootOf(schema)]),
) as Record<Kind, Field & { fields: Field[] }>;

const FIXED_PATHS: Partial<Record<Kind, string>> = {
  home: paths.home,
  directory: paths.services,
  courseIndex: paths.courses,
  articleIndex: paths.articles,
  contact: paths.contact,
};

const BASES: Partial<Record<Kind, string>> = {
  services: paths.services,
  courses: paths.courses,
  articles: paths.articles,
  pages: "",
};

/** Where a file's page is unless it names a path. Nothing for a kind that is no page. */
export const defaultPathOf = (kind: Kind, id: string) =>
  FIXED_PATHS[kind] ?? (BASES[kind] === undefined ? undefined : `${BASES[kind]}/${id}`);
