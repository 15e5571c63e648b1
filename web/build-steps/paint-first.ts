import { createHash } from "node:crypto";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { takeStartUp } from "./router-markup";

// A background tab paints only when shown, and by then a deploy may have removed its modules.
const UNTIL_PAINTED = `if (!document.hidden) {
await new Promise((done) => new PerformanceObserver(done).observe({ type: "paint", buffered: true }));
await document.querySelector("img[fetchpriority=high]")?.decode().catch(() => {});
}`;

const startUp = (start: string, modules: string[]) => `
for (const href of ${JSON.stringify(modules)})
document.head.append(Object.assign(document.createElement("link"), { rel: "modulepreload", href }));
import("${start}");`;

function startFromScript(html: string, folder: string, preamble = "") {
  const { modules, code, pageWith } = takeStartUp(html);
  const start = `/assets/start-${createHash("sha256").update(code).digest("hex").slice(0, 10)}.js`;
  writeFileSync(join(folder, start), code);
  return pageWith(preamble + startUp(start, modules));
}

/**
 * Holds back all that only hydration needs until the first screen is painted. The HTML is complete without
 * the modules, which would take bandwidth from the font and the picture. And without the loaders' data,
 * a second copy of its text, a page mostly fits in the first round trip of a new connection.
 */
export const paintFirst = (html: string, folder: string) => startFromScript(html, folder, UNTIL_PAINTED);

/** The dashboard's own early call takes longest, so it must not queue behind the modules. */
export const callFirst = (html: string, folder: string) => startFromScript(html, folder);
