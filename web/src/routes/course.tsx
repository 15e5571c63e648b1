import { Fragment } from "react";
import { labels } from "~/content/labels";
import { linksTo, pageFor } from "~/content/page-links";
import type { CoursePage } from "~/content/types";
import { cataloguePageMeta } from "~/site/meta/content-meta";
import { CatalogueHero } from "~/site/sections/catalogue-hero";
import { ClosingBand } from "~/site/sections/closing-band";
import { KeyFeatures } from "~/site/sections/key-features";
import { ReasonGrid } from "~/site/sections/reason-grid";
import { RelatedPages } from "~/site/sections/related-pages";
import { Roadmap } from "~/site/sections/roadmap";
import type { Route } from "./+types/course";

export function loader({ request }: Route.LoaderArgs) {
  const page = pageFor(request) as CoursePage;
  return { page, related: linksTo(page.related) };
}

export const meta: Route.MetaFunction = ({ loaderData }) => cataloguePageMeta(loaderData.page);

export default function Course({ loaderData: { page, related } }: Route.ComponentProps) {
  // All course pages are this one component; the key keeps one page's state out of the next.
  return (
    <Fragment key={page.path}>
      <CatalogueHero page={page} jump={{ label: labels.toRoadmap, to: "#roadmap" }} />
      <KeyFeatures features={page.features} lab={page.lab} />
      <Roadmap {...page.roadmap} />
      <ReasonGrid {...page.reasons} />
      <RelatedPages heading={labels.relatedToCourse} links={related} />
      <ClosingBand {...page.closing} action={page.hero.action} topic={page.topic} />
    </Fragment>
  );
}
