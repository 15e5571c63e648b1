import { Fragment } from "react";
import type { LoaderFunctionArgs } from "react-router-dom";
import { pack, unpack, type Loaded, type Meta } from "~/routing/packed";
import { pageFor, site } from "~/routing/site.server";
import { pageMeta } from "~/site/meta/page-meta";
import { OffersSection } from "~/site/offers/offers-section";
import { ArticleSection } from "~/site/sections/article-section";
import { CatalogueHero } from "~/site/sections/catalogue-hero";
import { ClosingBand } from "~/site/sections/closing-band";
import { ExhibitSection } from "~/site/sections/exhibit-section";
import { Platforms } from "~/site/sections/platforms";
import { ReasonGrid } from "~/site/sections/reason-grid";
import { RelatedPages } from "~/site/sections/related-pages";
import { Showcase } from "~/site/sections/showcase";
import { Testimonials } from "~/site/sections/testimonials";
import { labels } from "~/wording/labels";

export const loader = ({ request }: LoaderFunctionArgs) => pack(pageFor(site.services, request));

export const meta: Meta<typeof loader> = ({ loaderData }) => pageMeta(unpack(loaderData));

export default function Service({ loaderData }: Loaded<typeof loader>) {
  const page = unpack(loaderData);
  const { topic, offers, platforms, exhibit, showcase, articles, testimonials, reasons, closing } = page;
  // All service pages are this one component; the key keeps one page's state out of the next.
  return (
    <Fragment key={page.path}>
      <CatalogueHero page={page} jump={offers && { label: labels.toOffers, to: "#services" }} />
      {offers && <OffersSection offers={offers} topic={topic} />}
      {platforms && <Platforms {...platforms} />}
      {exhibit && <ExhibitSection {...exhibit} />}
      {showcase && <Showcase {...showcase} />}
      {articles && <ArticleSection {...articles} />}
      {testimonials.length > 0 && <Testimonials items={testimonials} />}
      {reasons && <ReasonGrid {...reasons} />}
      <RelatedPages heading={labels.related} links={page.related} course={page.course} />
      {closing && <ClosingBand {...closing} action={page.hero.action} topic={topic} />}
    </Fragment>
  );
}
