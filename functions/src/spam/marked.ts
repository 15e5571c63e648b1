import type { DocumentSnapshot } from "firebase-admin/firestore";
import * as logger from "firebase-functions/logger";
import { queries } from "../contract/queries";
import { toQuery } from "../store/collections";
import { sketchText, type Sketch } from "./near-copy";

let latest: { version: string | undefined; sketches: Promise<Sketch[]> } | undefined;

async function loadSketches() {
  const sketches: Sketch[] = [];
  for await (const stored of toQuery(queries.markedAsSpam()).select("description").stream()) {
    const sketch = sketchText((stored as unknown as DocumentSnapshot).get("description") as string);
    if (sketch) sketches.push(sketch);
  }
  return sketches;
}

/**
 * What the team has marked as spam. `signal` is `markedSpamSignal` as it has just been read: an instance queries
 * again only when that has changed, so a mark counts everywhere at once and an ordinary enquiry costs no query.
 */
export function readMarkedSpam(signal: DocumentSnapshot) {
  const version = signal.updateTime?.valueOf();
  if (latest && latest.version === version) return latest.sketches;
  const sketches = loadSketches().catch(({ stack }: Error) => {
    // That is no reason to turn an enquiry away, and the next one asks again.
    logger.error("What was marked as spam could not be read", { stack });
    latest = undefined;
    return [];
  });
  latest = { version, sketches };
  return sketches;
}
