import { unpack, type Loaded } from "~/routing/packed";
import { pageLoader, site } from "~/routing/site.server";
import { PageHero } from "~/site/sections/page-hero";
import { PageRows } from "~/site/sections/page-links";
import { ClosingBand, Section } from "~/site/sections/section";
import { ServicesGrid } from "~/site/sections/services-grid";

export { contentMeta as meta } from "~/site/meta";

export const loader = pageLoader([site.directory]);

export default function Services({ loaderData }: Loaded<typeof loader>) {
  const page = unpack(loaderData);
  const { path, title, hero, featured, closing } = page;
  return (
    <>
      <PageHero {...hero} breadcrumbs={{ current: title }} />
      {featured && <ServicesGrid {...featured} morePath={`${path}#directory`} />}
      <DirectoryGroups {...page} />
      {closing && <ClosingBand {...closing} />}
    </>
  );
}

function DirectoryGroups({ heading, listings }: NonNullable<typeof site.directory>) {
  return (
    <Section id="directory" className="grid grid-cols-1 gap-x-5 gap-y-12 md:grid-cols-2 md:gap-y-16">
      <h2 className="col-span-full text-h2">{heading}</h2>
      {/* The longest lists come first, so that neighbours are of a height. */}
      {listings
        .toSorted((a, b) => b.links.length - a.links.length)
        .map(({ id, name, lead, links }) => (
          <div key={id} id={id} className="row-span-3 grid grid-cols-1 grid-rows-subgrid gap-0">
            <h3 className="text-h3">{name}</h3>
            <p className="mt-2 mb-6">{lead}</p>
            <PageRows links={links} />
          </div>
        ))}
    </Section>
  );
}
