import * as z from "zod";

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
