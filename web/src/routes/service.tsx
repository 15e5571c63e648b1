import { Fragment } from "react";
import type { LoaderFunctionArgs } from "react-router-dom";
import { pack, unpack, type Loaded } from "~/routing/packed";
import { findPage, site } from "~/routing/site.server";
import { ArticleSection } from "~/site/sections/article-cards";
import { CatalogueHero } from "~/site/sections/catalogue-hero";
import { RelatedPages } from "~/site/sections/page-links";
import { ReasonGrid, Testimonials } from "~/site/sections/reasons";
import { ClosingBand } from "~/site/sections/section";
import { ExhibitSection } from "~/site/service/exhibit";
import { OffersSection } from "~/site/service/offers";
import { Platforms, Showcase } from "~/site/service/showcase";
import { labels } from "~/wording/site";

export { contentMeta as meta } from "~/site/meta";

export const loader = ({ request }: LoaderFunctionArgs) => pack(findPage(site.services, request));

export default function Service({ loaderData }: Loaded<typeof loader>) {
  const page = unpack(loaderData);
  const { topic, offers, platforms, exhibit, showcase, articles, testimonials, reasons, closing } = page;
  // All service pages are this one component; the key keeps one page's state out of the next.
  return (
    <Fragment key={page.path}>
      <CatalogueHero page={page} jump={offers && { label: labels.toOffers, to: "#services" }} />
      {offers && <OffersSection {...offers} topic={topic} />}
      {platforms && <Platforms {...platforms} />}
      {exhibit && <ExhibitSection {...exhibit} />}
      {showcase && <Showcase {...showcase} />}
      {articles && <ArticleSection {...articles} />}
      <Testimonials items={testimonials} />
      {reasons && <ReasonGrid {...reasons} />}
      <RelatedPages heading={labels.related} links={page.related} course={page.course} />
      {closing && <ClosingBand {...closing} action={page.hero.action} topic={topic} />}
    </Fragment>
  );
}
