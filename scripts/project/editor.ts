import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { once } from "node:events";
import express from "express";
import { runQuietly } from "../terminal/run";
import { packageRoot } from "./folders";

/** Besides its own files, the editor reaches only GitHub, and that only when it is hosted. */
function editorHeaders(isHosted: boolean) {
  const [api, avatars] = isHosted
    ? [" https://api.github.com https://www.githubstatus.com", " https://*.githubusercontent.com"]
    : ["", ""];
  const policy = [
    "default-src 'self' blob: data:",
    "script-src 'self' 'wasm-unsafe-eval'",
    "style-src 'self' 'unsafe-inline' blob:",
    `img-src 'self' blob: data:${avatars}`,
    `connect-src 'self' blob: data:${api}`,
    "object-src 'none'",
    "frame-ancestors 'none'",
  ];
  return {
    "Content-Security-Policy": policy.join("; "),
    "X-Content-Type-Options": "nosniff",
    "X-Robots-Tag": "noindex",
    "Referrer-Policy": "same-origin",
    "Cache-Control": "no-cache",
  };
}

/** Builds the editor into `folder`. Without a repository it can only open a folder on this computer. */
async function buildEditor(folder: string, siteUrl: string, repository = "") {
  await runQuietly("vite", ["build", "--outDir", folder, "--emptyOutDir"], {
    cwd: join(packageRoot, "web", "editor"),
    env: { VITE_SITE_URL: siteUrl, VITE_REPOSITORY: repository },
  });
}

/** Fills a folder from which the editor is deployed to a Hosting site of its own, away from the inbox's cookie. */
export async function stageEditor(folder: string, site: string, siteUrl: string, repository: string) {
  await buildEditor(join(folder, "site"), siteUrl, repository);
  const headers = Object.entries(editorHeaders(true)).map(([key, value]) => ({ key, value }));
  const hosting = { site, public: "site", headers: [{ source: "**", headers }] };
  writeFileSync(join(folder, "firebase.json"), JSON.stringify({ hosting }, null, 2));
}

/** Builds and serves the editor. It reads and writes the content itself, through the browser. Resolves to its stop. */
export async function serveEditor(folder: string, host: string, port: number, siteUrl: string) {
  await buildEditor(folder, siteUrl);
  const server = express()
    .use(express.static(folder, { setHeaders: (response) => response.set(editorHeaders(false)) }))
    .listen(port, host);
  await once(server, "listening");
  return () => server.close().closeAllConnections();
}
