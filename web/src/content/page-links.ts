import type { IconNode } from "lucide";
import { catalogue } from "./catalogue";
import type { CoursePage, ServicePage } from "./types";

export type Group = (ServicePage | CoursePage)["group"];

/** As much of a page as a menu or directory shows. */
export interface PageLink {
  path: string;
  name: string;
  summary: string;
  icon: IconNode;
}

/** Throws for an unknown path, so a mistyped link fails the build. */
export function pageAt(path: string) {
  const page = catalogue.find((candidate) => candidate.path === path);
  if (!page) throw new Error(`The catalogue has no page at ${path}.`);
  return page;
}

export function linkTo({ path, name, summary, icon }: PageLink): PageLink {
  return { path, name, summary, icon };
}

export function linksIn(group: Group) {
  return catalogue.filter((page) => page.group === group).map(linkTo);
}

/** The page that a loader is asked for. Prerendering adds a trailing slash to its path. */
export function pageFor(request: Request) {
  return pageAt(new URL(request.url).pathname.replace(/\/$/, ""));
}

export function linksTo(paths: string[]) {
  return paths.map(pageAt).map(linkTo);
}
