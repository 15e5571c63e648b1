import { unpack, type Loaded } from "~/routing/packed";
import { paths } from "@schema/paths";
import { pageLoader, site } from "~/routing/site.server";
import { ArrowLink } from "~/site/links";
import { CardList } from "~/site/sections/card-list";
import { CourseCard } from "~/site/sections/course-card";
import { PageHero } from "~/site/sections/page-hero";
import { ClosingBand, HeadedSection } from "~/site/sections/section";

export { contentMeta as meta } from "~/site/meta";

export const loader = pageLoader([site.courseIndex]);

/** The advice fills what the courses leave of their last row of three. */
const ADVICE_SPANS = ["md:col-span-full", "lg:col-span-2", ""];

export default function Courses({ loaderData }: Loaded<typeof loader>) {
  const { title, hero, facts, list, courses, advice, closing } = unpack(loaderData);
  return (
    <>
      <PageHero {...hero} breadcrumbs={{ current: title }} facts={facts} />
      <HeadedSection {...list}>
        <CardList className="grid grid-cols-1 gap-5 md:grid-cols-2 lg:grid-cols-3">
          {courses.map((course) => (
            <li key={course.path}>
              <CourseCard {...course} />
            </li>
          ))}
          {advice && (
            <li
              className={`content-center rounded-lg bg-mist p-7 ${ADVICE_SPANS[courses.length % 3]} ${courses.length % 3 < 2 ? "lg:p-16" : ""}`}
            >
              <h3 className="text-h2 text-balance">{advice.heading}</h3>
              <p className="mt-5 max-w-150 text-lead">{advice.lead}</p>
              {advice.action && (
                <ArrowLink to={paths.contact} className="mt-6">
                  {advice.action}
                </ArrowLink>
              )}
            </li>
          )}
        </CardList>
      </HeadedSection>
      {closing && <ClosingBand {...closing} />}
    </>
  );
}
