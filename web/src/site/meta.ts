import type { MetaDescriptor } from "react-router-dom";
import { previewImage } from "@schema/paths";
import { company } from "~/company";
import { unpack, type Packed } from "~/routing/packed";

interface PageMeta {
  title: string;
  description: string;
  path: string;
  /** Also keeps the page out of the sitemap, and spares it a preview image. */
  noindex?: boolean;
  type?: "article";
}

export function pageMeta({ title, description, path, noindex, type }: PageMeta): MetaDescriptor[] {
  const basics = [{ title: `${title} | ${company.name}` }, { name: "description", content: description }];
  if (noindex) return [...basics, { name: "robots", content: "noindex" }];

  const url = company.url + path;
  const openGraph = {
    type: type ?? "website",
    site_name: company.name,
    title,
    description,
    url,
    image: company.url + previewImage.path(path),
    "image:width": String(previewImage.width),
    "image:height": String(previewImage.height),
    "image:alt": title,
  };
  return [
    ...basics,
    { tagName: "link", rel: "canonical", href: url },
    ...Object.entries(openGraph).map(([key, content]) => ({ property: `og:${key}`, content })),
    { name: "twitter:card", content: "summary_large_image" },
  ];
}

/** The `meta` of a route whose loader gives a page of the content. */
export const contentMeta = ({ loaderData }: { loaderData: Packed<PageMeta> }) => pageMeta(unpack(loaderData));
