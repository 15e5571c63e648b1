import { groups } from "~/content/groups";

/** The page that lists the group which an address names, in the spellings that Hosting's redirects miss. */
export function groupAt(pathname: string) {
  const name = pathname.toLowerCase().replace(/[^a-z]/g, "");
  return Object.entries(groups).find(([group]) => group === name)?.[1].path;
}
