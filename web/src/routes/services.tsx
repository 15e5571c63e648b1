import { featuredServices } from "~/content/featured-services";
import { linksIn } from "~/content/page-links";
import { directory } from "~/content/pages/directory";
import { informationPageMeta } from "~/site/meta/content-meta";
import { ClosingBand } from "~/site/sections/closing-band";
import { DirectoryGroups } from "~/site/sections/directory-groups";
import { PageHero } from "~/site/sections/page-hero";
import { ServicesGrid } from "~/site/sections/services-grid";
import type { Route } from "./+types/services";

export const loader = () => ({
  featured: featuredServices,
  listings: directory.groups.map((listing) => ({ ...listing, links: linksIn(listing.group) })),
});

export const meta = () => informationPageMeta(directory);

export default function Services({ loaderData: { featured, listings } }: Route.ComponentProps) {
  return (
    <>
      <PageHero {...directory.hero} trail={{ current: directory.title }} />
      <ServicesGrid {...featured} morePath={`${directory.path}#directory`} />
      <DirectoryGroups heading={directory.heading} listings={listings} />
      <ClosingBand {...directory.closing} />
    </>
  );
}
