import * as z from "zod";
import { SECOND } from "../../functions/src/contract/limits";

const listenRequest = z.object({
  database: z.string(),
  addTarget: z.object({ targetId: z.int() }).optional(),
  removeTarget: z.int().optional(),
});

/**
 * A page that is there always has a request open for what Firestore has to tell it. These are the waits for the
 * next, after the page hung up and after Firestore did. A page that was only slow connects afresh by itself.
 */
const GRACE = { hungUp: SECOND, answered: 10 * SECOND };

/** One page's connection to Firestore (a WebChannel session), which ends itself when the page has gone. */
export class ListenSession {
  readonly #listeners = new Map<number, string>();
  #nextRequestId = 0;
  #nextOffset = 0;
  #streams = 0;
  #timer?: NodeJS.Timeout;

  /** It is in `sessions` until it ends. */
  constructor(
    readonly url: string,
    readonly id: string,
    readonly sessions: Map<string, ListenSession>,
  ) {
    sessions.set(id, this);
    this.#endUnlessResumed(GRACE.answered);
  }

  #endUnlessResumed(afterMs: number) {
    this.#timer = setTimeout(() => void this.end(), afterMs).unref();
  }

  /** Returns what to call when that stream closes. */
  noteStream() {
    clearTimeout(this.#timer);
    this.#streams++;
    return (how: keyof typeof GRACE) => {
      if (--this.#streams === 0) this.#endUnlessResumed(GRACE[how]);
    };
  }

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
    if (!this.sessions.delete(this.id)) return;
    const removals = [...this.#listeners].map(([removeTarget, database], index) => [
      `req${index}___data__`,
      JSON.stringify({ database, removeTarget }),
    ]);
    const counts = Object.entries({ count: String(removals.length), ofs: String(this.#nextOffset) });
    if (removals.length > 0) await this.#send({}, new URLSearchParams([...counts, ...removals]));
    await this.#send({ TYPE: "terminate" });
  }

  async #send(query: Record<string, string>, body?: URLSearchParams) {
    const all = new URLSearchParams({ VER: "8", SID: this.id, RID: String(this.#nextRequestId++), ...query });
    await fetch(`${this.url}?${all}`, { method: "POST", body })
      .then((response) => response.arrayBuffer())
      // It fails only if the emulator has stopped.
      .catch(() => undefined);
  }
}
