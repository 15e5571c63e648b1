import { courseCards } from "~/content/course-cards";
import { courseIndex } from "~/content/pages/course-index";
import { paths } from "~/content/paths";
import { CardList } from "~/site/cards/card-list";
import { CourseCard } from "~/site/cards/course-card";
import { ArrowLink } from "~/site/links/arrow-link";
import { informationPageMeta } from "~/site/meta/content-meta";
import { ClosingBand } from "~/site/sections/closing-band";
import { PageHero } from "~/site/sections/page-hero";
import { HeadedSection } from "~/site/sections/section";
import type { Route } from "./+types/courses";

export const loader = () => courseCards;

export const meta = () => informationPageMeta(courseIndex);

export default function Courses({ loaderData: courses }: Route.ComponentProps) {
  const { title, hero, facts, list, advice, closing } = courseIndex;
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
          <li className="content-center rounded-lg bg-mist p-7 lg:col-span-2 lg:p-16">
            <h3 className="text-h2 text-balance">{advice.heading}</h3>
            <p className="mt-5 max-w-150 text-lead">{advice.lead}</p>
            <ArrowLink to={paths.contact} className="mt-6">
              {advice.action}
            </ArrowLink>
          </li>
        </CardList>
      </HeadedSection>
      <ClosingBand {...closing} />
    </>
  );
}
