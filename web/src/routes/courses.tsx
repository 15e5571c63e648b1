import type { LoaderFunctionArgs } from "react-router-dom";
import { paths } from "~/routing/paths";
import { pack, unpack, type Loaded, type Meta } from "~/routing/packed";
import { pageFor, site } from "~/routing/site.server";
import { CardList } from "~/site/cards/card-list";
import { CourseCard } from "~/site/cards/course-card";
import { ArrowLink } from "~/site/links/arrow-link";
import { pageMeta } from "~/site/meta/page-meta";
import { ClosingBand } from "~/site/sections/closing-band";
import { PageHero } from "~/site/sections/page-hero";
import { HeadedSection } from "~/site/sections/section";

export const loader = ({ request }: LoaderFunctionArgs) => pack(pageFor([site.courseIndex], request));

export const meta: Meta<typeof loader> = ({ loaderData }) => pageMeta(unpack(loaderData));

/** The advice fills what the courses leave of their last row of three. */
const ADVICE_SPANS = ["md:col-span-full", "lg:col-span-2", ""];

export default function Courses({ loaderData }: Loaded<typeof loader>) {
  const page = unpack(loaderData);
  const { title, hero, facts, list, courses, advice, closing } = page;
  return (
    <>
      <PageHero {...hero} trail={{ current: title }} facts={facts} />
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
