import { createHash } from "node:crypto";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { takeStartUp } from "./router-markup";

// A background tab paints only when shown, and by then a deploy may have removed its modules.
const startAfterPaint = (start: string, modules: string[]) => `
if (!document.hidden) {
await new Promise((done) => new PerformanceObserver(done).observe({ type: "paint", buffered: true }));
await document.querySelector("img[fetchpriority=high]")?.decode().catch(() => {});
}
for (const href of ${JSON.stringify(modules)})
document.head.append(Object.assign(document.createElement("link"), { rel: "modulepreload", href }));
import("${start}");`;

/**
 * Holds back all that only hydration needs until the first screen is painted. The HTML is complete without
 * the modules, which would take bandwidth from the font and the picture. And without the loaders' data,
 * a second copy of its text, a page mostly fits in the first round trip of a new connection.
 */
export function paintFirst(html: string, folder: string) {
  const { modules, code, pageWith } = takeStartUp(html);
  const start = `/assets/start-${createHash("sha256").update(code).digest("hex").slice(0, 10)}.js`;
  writeFileSync(join(folder, start), code);
  return pageWith(startAfterPaint(start, modules));
}
