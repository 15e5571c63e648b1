import { Fragment } from "react";
import { brandLogo } from "~/content/brand-logos";
import { labels } from "~/content/labels";
import { linksTo, linkTo, pageAt, pageFor } from "~/content/page-links";
import type { ServicePage } from "~/content/types";
import { cataloguePageMeta } from "~/site/meta/content-meta";
import { OffersSection } from "~/site/offers/offers-section";
import { CatalogueHero } from "~/site/sections/catalogue-hero";
import { ClosingBand } from "~/site/sections/closing-band";
import { ExhibitSection } from "~/site/sections/exhibit-section";
import { Platforms } from "~/site/sections/platforms";
import { ReasonGrid } from "~/site/sections/reason-grid";
import { RelatedPages } from "~/site/sections/related-pages";
import { Showcase } from "~/site/sections/showcase";
import type { Route } from "./+types/service";

export function loader({ request }: Route.LoaderArgs) {
  const page = pageFor(request) as ServicePage;
  const platforms = page.platforms?.categories.flatMap(({ items }) => items) ?? [];
  return {
    page,
    related: linksTo(page.related),
    course: linkTo(pageAt(page.course)),
    logos: Object.fromEntries(platforms.flatMap(({ name, logo }) => (logo ? [[name, brandLogo(logo)]] : []))),
  };
}

export const meta: Route.MetaFunction = ({ loaderData }) => cataloguePageMeta(loaderData.page);

export default function Service({ loaderData: { page, related, course, logos } }: Route.ComponentProps) {
  // All service pages are this one component; the key keeps one page's state out of the next.
  return (
    <Fragment key={page.path}>
      <CatalogueHero page={page} jump={{ label: labels.toOffers, to: "#services" }} />
      <OffersSection offers={page.offers} topic={page.topic} />
      {page.platforms && <Platforms {...page.platforms} logos={logos} />}
      <ExhibitSection {...page.exhibit} />
      {page.showcase && <Showcase {...page.showcase} />}
      <ReasonGrid {...page.reasons} />
      <RelatedPages heading={labels.related} links={related} course={course} />
      <ClosingBand {...page.closing} action={page.hero.action} topic={page.topic} />
    </Fragment>
  );
}
