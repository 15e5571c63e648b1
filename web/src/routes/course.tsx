import { Fragment } from "react";
import type { LoaderFunctionArgs } from "react-router-dom";
import { pack, unpack, type Loaded, type Meta } from "~/routing/packed";
import { pageFor, site } from "~/routing/site.server";
import { CourseDates } from "~/site/dates/course-dates";
import { pageMeta } from "~/site/meta/page-meta";
import { CatalogueHero } from "~/site/sections/catalogue-hero";
import { ClosingBand } from "~/site/sections/closing-band";
import { KeyFeatures } from "~/site/sections/key-features";
import { ReasonGrid } from "~/site/sections/reason-grid";
import { RelatedPages } from "~/site/sections/related-pages";
import { Roadmap } from "~/site/sections/roadmap";
import { labels } from "~/wording/labels";

export const loader = ({ request }: LoaderFunctionArgs) => pack(pageFor(site.courses, request));

export const meta: Meta<typeof loader> = ({ loaderData }) => pageMeta(unpack(loaderData));

export default function Course({ loaderData }: Loaded<typeof loader>) {
  const page = unpack(loaderData);
  const { topic, features, lab, roadmap, dates, reasons, closing } = page;
  // All course pages are this one component; the key keeps one page's state out of the next.
  return (
    <Fragment key={page.path}>
      <CatalogueHero page={page} jump={roadmap && { label: labels.toRoadmap, to: "#roadmap" }} />
      {(features.length > 0 || lab) && <KeyFeatures features={features} lab={lab} />}
      {roadmap && <Roadmap {...roadmap} />}
      <CourseDates {...dates} topic={topic} />
      {reasons && <ReasonGrid {...reasons} />}
      <RelatedPages heading={labels.relatedToCourse} links={page.related} />
      {closing && <ClosingBand {...closing} action={page.hero.action} topic={topic} />}
    </Fragment>
  );
}
