import { paths } from "~/routing/paths";
import { pack, unpack, type Loaded, type Meta } from "~/routing/packed";
import { site } from "~/routing/site.server";
import { AboutBlock } from "~/site/home/about-block";
import { HeroCarousel } from "~/site/home/hero-carousel";
import { TrainingsCarousel } from "~/site/home/trainings-carousel";
import { pageMeta } from "~/site/meta/page-meta";
import { ClosingBand } from "~/site/sections/closing-band";
import { PageHero } from "~/site/sections/page-hero";
import { ServicesGrid } from "~/site/sections/services-grid";
import { Testimonials } from "~/site/sections/testimonials";

export const loader = () => pack(site.home);

export const meta: Meta<typeof loader> = ({ loaderData }) => pageMeta(unpack(loaderData));

export default function Home({ loaderData }: Loaded<typeof loader>) {
  const page = unpack(loaderData);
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
