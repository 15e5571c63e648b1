import { SECOND } from "../../functions/src/contract/limits";
import { ListenSession } from "./listen-session";

/**
 * A page that is there always has a request open for what Firestore has to tell it. These are the waits for the
 * next, after the page hung up and after Firestore did. A page that was only slow connects afresh by itself.
 */
const GRACE = { hungUp: SECOND, answered: 10 * SECOND };

interface Watched {
  session: ListenSession;
  streams: number;
  timer?: NodeJS.Timeout;
}

/** Follows the sessions of the emulator at `url`, and ends each whose page has gone. */
export function watchSessions(url: string) {
  const watched = new Map<string, Watched>();

  async function end(id: string) {
    const { session, timer } = watched.get(id) ?? {};
    clearTimeout(timer);
    watched.delete(id);
    // It fails only if the emulator has stopped.
    await session?.end().catch(() => undefined);
  }

  function endUnlessResumed(entry: Watched, afterMs: number) {
    clearTimeout(entry.timer);
    entry.timer = setTimeout(() => void end(entry.session.id), afterMs).unref();
  }

  return {
    end,
    get: (id: string) => watched.get(id)?.session,

    begin(id: string) {
      const entry = { session: new ListenSession(url, id), streams: 0 };
      watched.set(id, entry);
      endUnlessResumed(entry, GRACE.answered);
      return entry.session;
    },

    /** Returns what to call when that stream closes. */
    noteStream(id: string) {
      const entry = watched.get(id);
      if (!entry) return undefined;
      clearTimeout(entry.timer);
      entry.streams++;
      return (how: keyof typeof GRACE) => {
        if (--entry.streams === 0) endUnlessResumed(entry, GRACE[how]);
      };
    },
  };
}
