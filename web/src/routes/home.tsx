import { courseCards } from "~/content/course-cards";
import { featuredServices } from "~/content/featured-services";
import { home } from "~/content/pages/home";
import { paths } from "~/content/paths";
import { AboutBlock } from "~/site/home/about-block";
import { HeroCarousel } from "~/site/home/hero-carousel";
import { TrainingsCarousel } from "~/site/home/trainings-carousel";
import { pageMeta } from "~/site/meta/page-meta";
import { organizationData } from "~/site/meta/structured-data";
import { ClosingBand } from "~/site/sections/closing-band";
import { ServicesGrid } from "~/site/sections/services-grid";
import type { Route } from "./+types/home";

export const loader = () => ({ courses: courseCards, services: featuredServices });

export const meta = () => [...pageMeta(home), organizationData()];

export default function Home({ loaderData: { courses, services } }: Route.ComponentProps) {
  return (
    <>
      <HeroCarousel />
      <AboutBlock />
      <TrainingsCarousel courses={courses} />
      <ServicesGrid {...services} morePath={paths.services} />
      <ClosingBand {...home.closing} />
    </>
  );
}
