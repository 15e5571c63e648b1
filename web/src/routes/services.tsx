import type { LoaderFunctionArgs } from "react-router-dom";
import { pack, unpack, type Loaded, type Meta } from "~/routing/packed";
import { pageFor, site } from "~/routing/site.server";
import { pageMeta } from "~/site/meta/page-meta";
import { ClosingBand } from "~/site/sections/closing-band";
import { DirectoryGroups } from "~/site/sections/directory-groups";
import { PageHero } from "~/site/sections/page-hero";
import { ServicesGrid } from "~/site/sections/services-grid";

export const loader = ({ request }: LoaderFunctionArgs) => pack(pageFor([site.directory], request));

export const meta: Meta<typeof loader> = ({ loaderData }) => pageMeta(unpack(loaderData));

export default function Services({ loaderData }: Loaded<typeof loader>) {
  const page = unpack(loaderData);
  const { path, title, hero, featured, heading, listings, closing } = page;
  return (
    <>
      <PageHero {...hero} trail={{ current: title }} />
      {featured && <ServicesGrid {...featured} morePath={`${path}#directory`} />}
      <DirectoryGroups heading={heading} listings={listings} />
      {closing && <ClosingBand {...closing} />}
    </>
  );
}
