/** Every page's data. Loaders run at build time, so a visitor downloads only what one returns. */
export { default as site } from "compiled:site";

/** Prerendering adds a trailing slash to a page's path. */
export const requestPath = (request: Request) => new URL(request.url).pathname.replace(/\/$/, "");

export function findPage<Page extends { path: string }>(pages: (Page | undefined)[], request: Request) {
  const page = pages.find((each) => each?.path === requestPath(request));
  if (!page) throw new Error(`The content has no page at ${requestPath(request)}.`);
  return page;
}
