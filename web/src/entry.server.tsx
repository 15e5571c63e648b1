import { renderToReadableStream } from "react-dom/server";
import { ServerRouter, type EntryContext } from "react-router-dom";

/** Runs at build time only, to prerender each page. */
export default async function renderPage(
  request: Request,
  status: number,
  headers: Headers,
  context: EntryContext,
) {
  const page = await renderToReadableStream(<ServerRouter context={context} url={request.url} />);
  await page.allReady;
  headers.set("Content-Type", "text/html");
  return new Response(page, { status, headers });
}
