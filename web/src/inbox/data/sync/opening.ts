import type { Opening } from "@contract/endpoints";
import { API_BASE, SIGNED_IN_HINT_COOKIE } from "@contract/site";
import { api } from "~/api/client";
import { paths } from "~/routing/paths";

declare global {
  interface Window {
    /** Resolves to nothing if that call failed in any way. */
    earlyOpening?: Promise<Opening | undefined>;
    /** The first page of rows, asked for once that call is answered, so that it is at least as new. */
    earlyIndex?: Promise<Response | undefined>;
  }
}

const TIMEOUT_MS = 10_000;

/** The addresses that show the top of the Inbox. */
const PLAIN_INBOX = new RegExp(`^${paths.dashboard}(\\?message=[^&]*)?$`);

/** Those that show nothing until the index is there. */
const NEEDS_INDEX = new RegExp(`^${paths.insights}|[?&]q=`);

/** Run by the page itself, so that the answers come while the inbox's scripts load. */
export const EARLY_OPENING = `if (document.cookie.includes("${SIGNED_IN_HINT_COOKIE}=")) {
const address = location.pathname + location.search;
const get = (path) => fetch("${API_BASE}" + path, { signal: AbortSignal.timeout(${TIMEOUT_MS}) });
window.earlyOpening = get("/inbox" + (${PLAIN_INBOX}.test(address) ? "?withRows=true" : "")).then((r) => r.json()).then((r) => r.data, () => {});
if (${NEEDS_INDEX}.test(address))
window.earlyIndex = earlyOpening.then((opening) => opening && get("/inbox/index?tier=rows&refresh=true")).catch(() => {});
}`;

export const earlyUser = async () => (await window.earlyOpening)?.user;

/** The early call's answer counts once, and only for the user that it names. */
export async function fetchOpening(userId: string) {
  const early = await window.earlyOpening;
  delete window.earlyOpening;
  if (early?.user.id === userId) return early;
  delete window.earlyIndex;
  const query = PLAIN_INBOX.test(location.pathname + location.search) ? { withRows: "true" } : undefined;
  return (await api("GET /inbox", { query })).data;
}
