import { readFileSync } from "node:fs";
import { join } from "node:path";
import { ask } from "../smoke/check";
import { Failure } from "../terminal/failure";
import type { Firebase } from "./firebase-cli";

interface Site {
  type: string;
  defaultUrl: string;
}

/** The site that one of Firebase's own addresses names. A custom domain names none. */
const siteIdIn = (url: string) => /^(.+)\.(?:web\.app|firebaseapp\.com)$/.exec(new URL(url).hostname)?.[1];

async function findDefaultSite(firebase: Firebase) {
  const { sites } = await firebase.json<{ sites: Site[] }>("hosting:sites:list");
  return { site: sites.find(({ type }) => type === "DEFAULT_SITE"), isFirst: sites.length === 0 };
}

/** Returns the address of the default site, which a new project lacks until this creates it. */
export async function prepareSite(firebase: Firebase, companyUrl: string) {
  const wantedId = siteIdIn(companyUrl);
  let found = await findDefaultSite(firebase);
  if (found.isFirst) {
    await firebase.show("hosting:sites:create", wantedId ?? firebase.project);
    found = await findDefaultSite(firebase);
  }
  if (!found.site) {
    throw new Failure(
      `${firebase.project} has no default Hosting site. In the Firebase console, open Hosting and choose Get started.`,
    );
  }
  const { defaultUrl } = found.site;
  if (wantedId && wantedId !== siteIdIn(defaultUrl)) {
    throw new Failure(
      `The company's url is ${companyUrl}, but this project's site is ${defaultUrl}. ` +
        "Mend it in web/content/company.yml.",
    );
  }
  return defaultUrl;
}

/** The CLI cannot list a site's domains, so this looks for the build's hashed scripts at the address. */
export async function showsBuild(url: string, folder: string) {
  const scripts = readFileSync(join(folder, "site", "index.html"), "utf8").match(/\/assets\/[\w.-]+\.js/g);
  const served = await ask(url, { redirect: "follow" })
    .then((response) => response.text())
    .catch(() => "");
  return Boolean(scripts?.every((script) => served.includes(script)));
}
