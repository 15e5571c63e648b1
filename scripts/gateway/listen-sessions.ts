import * as z from "zod";
import { SECOND } from "../../functions/src/contract/limits";

const listenRequest = z.object({
  database: z.string(),
  addTarget: z.object({ targetId: z.int() }).optional(),
  removeTarget: z.int().optional(),
});

/** One page's connection to Firestore (a WebChannel session), as far as its requests tell. */
export class ListenSession {
  readonly #listeners = new Map<number, string>();
  #nextRequestId = 0;
  #nextOffset = 0;

  constructor(
    readonly url: string,
    readonly id: string,
  ) {}

  /** Notes one of the page's POSTs, which add and remove listeners. */
  note(query: URLSearchParams, body: URLSearchParams) {
    const [offset, count] = [Number(body.get("ofs")), Number(body.get("count"))];
    this.#nextRequestId = Math.max(this.#nextRequestId, Number(query.get("RID")) + 1);
    // The page repeats a request whose response it missed.
    for (let index = Math.max(0, this.#nextOffset - offset); index < count; index++) {
      const request = listenRequest.parse(JSON.parse(body.get(`req${index}___data__`) ?? ""));
      if (request.addTarget) this.#listeners.set(request.addTarget.targetId, request.database);
      if (request.removeTarget) this.#listeners.delete(request.removeTarget);
    }
    this.#nextOffset = Math.max(this.#nextOffset, offset + count);
  }

  /** Sends what the page would have, had it removed each listener before it left. */
  async end() {
    const send = async (query: Record<string, string>, body?: URLSearchParams) => {
      const all = new URLSearchParams({
        VER: "8",
        SID: this.id,
        RID: String(this.#nextRequestId++),
        ...query,
      });
      await (await fetch(`${this.url}?${all}`, { method: "POST", body })).arrayBuffer();
    };
    const removals = [...this.#listeners].map(([removeTarget, database], index) => [
      `req${index}___data__`,
      JSON.stringify({ database, removeTarget }),
    ]);
    const counts = { count: String(removals.length), ofs: String(this.#nextOffset) };
    if (removals.length > 0) await send({}, new URLSearchParams([...Object.entries(counts), ...removals]));
    await send({ TYPE: "terminate" });
  }
}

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
