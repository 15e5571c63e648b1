const MODULE_PRELOAD = /<link rel="modulepreload" href="([^"]+)"\/>/g;
const START_SCRIPT = /(?<=<script type="module" async="">).*?(?=<\/script>)/s;

const waitThenPreload = (modules: string[]) => `
await new Promise((done) => new PerformanceObserver(done).observe({ type: "paint", buffered: true }));
await document.querySelector("img[fetchpriority=high]")?.decode().catch(() => {});
await new Promise(requestAnimationFrame);
for (const href of ${JSON.stringify(modules)})
document.head.append(Object.assign(document.createElement("link"), { rel: "modulepreload", href }));
`;

/**
 * Holds a page's modules back until its first screen is painted. The HTML is complete without them, and on
 * a slow connection they would otherwise take the bandwidth that the font and the picture need.
 */
export function paintFirst(html: string) {
  const modules = Array.from(html.matchAll(MODULE_PRELOAD), ([, href = ""]) => href);
  if (modules.length === 0 || !START_SCRIPT.test(html)) {
    throw new Error("React Router no longer starts a page in the way that paintFirst expects.");
  }

  return html.replace(MODULE_PRELOAD, "").replace(
    START_SCRIPT,
    (start) =>
      waitThenPreload(modules) +
      // A static import would be fetched before the wait.
      start
        .replace(/import ("[^"]+");/g, "await import($1);")
        .replace(/import \* as (\w+) from ("[^"]+");/g, "const $1 = await import($2);"),
  );
}
