import type { LoaderFunctionArgs, ShouldRevalidateFunction } from "react-router-dom";
import { pack, unpack, type Loaded } from "~/routing/packed";
import { requestPath, site } from "~/routing/site.server";
import { ArticleIndex, ArticleView } from "~/site/articles";
import { pageMeta } from "~/site/meta";
import { NotFound } from "~/site/not-found";

/**
 * Articles have no routes of their own, since every page downloads the list of routes. They share this one with the
 * 404 page, which Hosting serves at any address and the router must recognise there, under /articles too.
 */
function findPage(request: Request) {
  const isAsked = ({ path }: { path: string }) => path === requestPath(request);
  const [article, list] = [site.articles.find(isAsked), site.articleLists.find(isAsked)];
  if (article) return { kind: "article" as const, ...article };
  return list ? { kind: "list" as const, ...list } : { kind: "missing" as const, ...site.notFound };
}

export const loader = ({ request }: LoaderFunctionArgs) => pack(findPage(request));

/** An unknown address has no data to fetch again. */
export const shouldRevalidate: ShouldRevalidateFunction = ({ currentUrl, nextUrl }) =>
  currentUrl.pathname !== nextUrl.pathname;

export function meta({ loaderData }: Loaded<typeof loader>) {
  const page = unpack(loaderData);
  return page.kind === "article"
    ? pageMeta({ ...page, description: page.summary, type: "article" })
    : pageMeta({ ...page, noindex: page.kind === "missing" });
}

export default function Unlisted({ loaderData }: Loaded<typeof loader>) {
  const page = unpack(loaderData);
  if (page.kind === "article") return <ArticleView key={page.path} {...page} />;
  return page.kind === "list" ? <ArticleIndex key={page.path} {...page} /> : <NotFound {...page} />;
}
