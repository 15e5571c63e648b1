import type { Row } from "@contract/row";

export const CAME_BY = { form: "Contact form", mail: "By email", phone: "By phone", visit: "In person" };

const SEARCH_ENGINE =
  /^(google\.(com?\.)?\w+|bing\.com|duckduckgo\.com|ecosia\.org|yandex\.\w+|baidu\.com|(\w+\.)?search\.(yahoo|brave)\.com|com\.google\.android\.googlequicksearchbox)$/;

/** Each by what a campaign link calls it, or by the hosts that its visitors come from. */
const NETWORKS = Object.entries({
  LinkedIn: /^linkedin$|(^|\.)(linkedin\.com|lnkd\.in)$/,
  Facebook: /^(facebook|fb)$|(^|\.)facebook\.com$/,
  Instagram: /^(instagram|ig)$|(^|\.)instagram\.com$/,
  YouTube: /^youtube$|(^|\.)youtube\.com$/,
  X: /^(x|twitter|x\.com|twitter\.com|t\.co)$/,
});

const networkOf = (name: string) => NETWORKS.find(([, pattern]) => pattern.test(name))?.[0];

/** How an enquiry found us. A campaign link outweighs the site that it stood on. */
export function sourceOf({ cameBy, utmSource, referrerHost }: Row) {
  if (cameBy !== "form") return CAME_BY[cameBy];
  const named = utmSource?.toLowerCase();
  if (named)
    return (
      networkOf(named) ?? (named.includes(".") ? named : named.replace(/^./u, (first) => first.toUpperCase()))
    );
  if (!referrerHost) return "Direct";
  return SEARCH_ENGINE.test(referrerHost) ? "Search" : (networkOf(referrerHost) ?? referrerHost);
}
