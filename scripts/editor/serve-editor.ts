import { once } from "node:events";
import express from "express";
import { buildEditor, editorHeaders } from "./build-editor";

/** Builds and serves the editor. It reads and writes the content itself, through the browser. Resolves to its stop. */
export async function serveEditor(folder: string, host: string, port: number, siteUrl: string) {
  await buildEditor(folder, { siteUrl });
  const server = express()
    .use(express.static(folder, { setHeaders: (response) => response.set(editorHeaders(false)) }))
    .listen(port, host);
  await once(server, "listening");
  return () => server.close().closeAllConnections();
}
