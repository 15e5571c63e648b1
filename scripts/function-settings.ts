import { existsSync, readFileSync } from "node:fs";
import { parseEnv } from "node:util";
import { company } from "../web/src/content/company";

export type Settings = Record<string, string>;

/** The company's details, then every LINKLIGHT_ setting in ./.env and the environment, later ones winning. */
export function functionSettings(): Settings {
  const file = existsSync(".env") ? parseEnv(readFileSync(".env", "utf8")) : {};
  const chosen = Object.entries({ ...file, ...process.env }).flatMap(([name, value]) =>
    name.startsWith("LINKLIGHT_") && value ? [[name, value] as const] : [],
  );
  return {
    LINKLIGHT_SITE_NAME: company.name,
    LINKLIGHT_SITE_URL: company.url,
    LINKLIGHT_SITE_PHONE: company.phone,
    LINKLIGHT_SITE_EMAIL: company.email,
    ...Object.fromEntries(chosen),
  };
}

export function toDotenv(settings: Settings) {
  return Object.entries(settings)
    .map(([name, value]) => `${name}=${JSON.stringify(value)}\n`)
    .join("");
}
