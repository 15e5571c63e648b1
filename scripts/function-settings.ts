import { existsSync, readFileSync } from "node:fs";
import { parseEnv } from "node:util";
import { environmentSchema, parseDelivery } from "../functions/src/config";
import { company } from "../web/src/content/company";

export type Settings = Record<string, string>;

/** What the functions' mails need of the company file. */
export function companySettings(): Settings {
  return {
    LINKLIGHT_SITE_NAME: company.name,
    LINKLIGHT_SITE_URL: company.url,
    LINKLIGHT_SITE_PHONE: company.phone,
    LINKLIGHT_SITE_EMAIL: company.email,
  };
}

/** Every LINKLIGHT_ setting in ./.env and the environment, which wins. */
export function chosenSettings(): Settings {
  const file = existsSync(".env") ? parseEnv(readFileSync(".env", "utf8")) : {};
  const chosen = Object.entries({ ...file, ...process.env }).flatMap(([name, value]) =>
    name.startsWith("LINKLIGHT_") && value ? [[name, value] as const] : [],
  );
  return Object.fromEntries(chosen);
}

/** What the functions would refuse at their first request, found before they start. */
export function faultsIn(settings: Settings) {
  const issues = environmentSchema.partial().safeParse(settings).error?.issues ?? [];
  const faults = issues.map(({ path, message }) => `${String(path[0])} is not valid. ${message}`);
  try {
    parseDelivery(settings.LINKLIGHT_DELIVERY ?? "{}");
  } catch (error) {
    faults.push((error as Error).message);
  }
  return faults;
}

export function toDotenv(settings: Settings) {
  return Object.entries(settings)
    .map(([name, value]) => `${name}=${JSON.stringify(value)}\n`)
    .join("");
}
