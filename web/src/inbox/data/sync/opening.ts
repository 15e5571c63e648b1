import type { Opening } from "@contract/inbox-endpoints";
import { API_BASE, SIGNED_IN_HINT_COOKIE } from "@contract/site";
import { api } from "~/api/client";
import { paths } from "~/content/paths";

declare global {
  interface Window {
    /** Resolves to nothing if that call failed in any way. */
    earlyOpening?: Promise<Opening | undefined>;
  }
}

const TIMEOUT_MS = 10_000;

/** The addresses that show the top of the Inbox. */
const PLAIN_INBOX = new RegExp(`^${paths.dashboard}(\\?message=[^&]*)?$`);

/** Run by the page itself, so that the answer comes while the inbox's scripts load. */
export const EARLY_OPENING = `if(document.cookie.includes("${SIGNED_IN_HINT_COOKIE}="))window.earlyOpening=fetch("${API_BASE}/inbox"+(${PLAIN_INBOX}.test(location.pathname+location.search)?"?withRows=true":""),{signal:AbortSignal.timeout(${TIMEOUT_MS})}).then(r=>r.json()).then(r=>r.data,()=>{})`;

export const earlyUser = async () => (await window.earlyOpening)?.user;

/** The early call's answer counts once, and only for the user that it names. */
export async function fetchOpening(userId: string) {
  const early = await window.earlyOpening;
  delete window.earlyOpening;
  if (early?.user.id === userId) return early;
  const query = PLAIN_INBOX.test(location.pathname + location.search) ? { withRows: "true" } : undefined;
  return (await api("GET /inbox", { query })).data;
}
