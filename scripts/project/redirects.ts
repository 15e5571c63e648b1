import type { SiteFacts } from "../../web/compiler/publish/facts";

export interface Redirect {
  source?: string;
  regex?: string;
  destination: string;
  type: number;
}

const literal = (text: string) =>
  text.replace(/[.*+?^${}()|[\]\\]/g, "[$&]").replace(/\[([\]\\^])\]/g, "\\$1");

/** Hosting does not say whether it decodes a path before it matches, so both spellings are named. */
const patternOf = (path: string) =>
  `^(${[...new Set([path, encodeURI(path).replaceAll("%25", "%")])].map(literal).join("|")})/?$`;

/** The pages' former paths, and those of `fixed` that lead to a page and hide none: Hosting redirects first. */
export function redirectsFor(
  fixed: Redirect[],
  { paths, redirects }: Pick<SiteFacts, "paths" | "redirects">,
): Redirect[] {
  const isOfUse = ({ source, regex, destination }: Redirect) =>
    paths.includes(destination.replace(/#.*/, "")) &&
    !paths.some((path) => (regex ? new RegExp(regex).test(path) : path === source));
  return [
    ...redirects.map(({ from, to }) => ({ regex: patternOf(from), destination: to, type: 301 })),
    ...fixed.filter(isOfUse),
  ];
}
