import { paths } from "~/routing/paths";

const DASHBOARD_PATH = new RegExp(`^${paths.dashboard}(/[a-z]+)?(\\?.*)?$`);

/** Where a colleague goes after login. Anyone can write a link, so `next` may name only a dashboard path. */
export function nextPath(search: string) {
  const next = new URLSearchParams(search).get("next") ?? "";
  return DASHBOARD_PATH.test(next) ? next : paths.dashboard;
}
