import { paths } from "~/routing/paths";
import type { Loaded, Meta } from "~/routing/route-types";
import { site } from "~/routing/site.server";
import { AboutBlock } from "~/site/home/about-block";
import { HeroCarousel } from "~/site/home/hero-carousel";
import { TrainingsCarousel } from "~/site/home/trainings-carousel";
import { pageMeta } from "~/site/meta/page-meta";
import { ClosingBand } from "~/site/sections/closing-band";
import { PageHero } from "~/site/sections/page-hero";
import { ServicesGrid } from "~/site/sections/services-grid";
import { Testimonials } from "~/site/sections/testimonials";

export const loader = () => site.home;

export const meta: Meta<typeof loader> = ({ loaderData }) => pageMeta(loaderData);

export default function Home({ loaderData: page }: Loaded<typeof loader>) {
  const { hero, slides, about, trainings, services, testimonials, closing } = page;
  return (
    <>
      {slides.length > 0 ? <HeroCarousel heading={hero.heading} slides={slides} /> : <PageHero {...hero} />}
      {about && <AboutBlock {...about} />}
      {trainings && <TrainingsCarousel {...trainings} />}
      {services && <ServicesGrid {...services} morePath={paths.services} />}
      {testimonials.length > 0 && <Testimonials items={testimonials} />}
      {closing && <ClosingBand {...closing} />}
    </>
  );
}
