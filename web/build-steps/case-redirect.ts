import type { BuiltPage } from "./built-pages";

const redirect = (paths: string[]) => `{
const meant = ${JSON.stringify(paths)}.find((path) => path.toLowerCase() === location.pathname.toLowerCase());
if (meant && meant !== location.pathname) {
stop();
location.replace(meant + location.search + location.hash);
}}`;

/**
 * Hosting finds files by exact case and the browser's router by any, so at /datasince the router would take
 * the 404 page for another. This leaves for the right spelling before the router can start.
 */
export function withCaseRedirect(notFoundHtml: string, pages: BuiltPage[]) {
  const script = `<script>${redirect(pages.map(({ path }) => path))}</script>`;
  return notFoundHtml.replace("</head>", () => `${script}</head>`);
}
