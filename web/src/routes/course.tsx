import { Fragment } from "react";
import type { LoaderFunctionArgs } from "react-router-dom";
import { pack, unpack, type Loaded } from "~/routing/packed";
import { findPage, site } from "~/routing/site.server";
import { CourseDates } from "~/site/course/dates";
import { KeyFeatures, Roadmap } from "~/site/course/syllabus";
import { CatalogueHero } from "~/site/sections/catalogue-hero";
import { RelatedPages } from "~/site/sections/page-links";
import { ReasonGrid } from "~/site/sections/reasons";
import { ClosingBand } from "~/site/sections/section";
import { labels } from "~/wording/site";

export { contentMeta as meta } from "~/site/meta";

export const loader = ({ request }: LoaderFunctionArgs) => pack(findPage(site.courses, request));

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
