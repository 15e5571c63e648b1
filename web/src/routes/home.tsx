import { pack, unpack, type Loaded } from "~/routing/packed";
import { paths } from "@schema/paths";
import { site } from "~/routing/site.server";
import { AboutBlock } from "~/site/home/about-block";
import { HeroCarousel } from "~/site/home/hero-carousel";
import { TrainingsCarousel } from "~/site/home/trainings-carousel";
import { PageHero } from "~/site/sections/page-hero";
import { Testimonials } from "~/site/sections/reasons";
import { ClosingBand } from "~/site/sections/section";
import { ServicesGrid } from "~/site/sections/services-grid";

export { contentMeta as meta } from "~/site/meta";

export const loader = () => pack(site.home);

export default function Home({ loaderData }: Loaded<typeof loader>) {
  const page = unpack(loaderData);
  const { hero, slides, about, trainings, services, testimonials, closing } = page;
  return (
    <>
      {slides.length > 0 ? <HeroCarousel heading={hero.heading} slides={slides} /> : <PageHero {...hero} />}
      {about && <AboutBlock {...about} />}
      {trainings && <TrainingsCarousel {...trainings} />}
      {services && <ServicesGrid {...services} morePath={paths.services} />}
      <Testimonials items={testimonials} />
      {closing && <ClosingBand {...closing} />}
    </>
  );
}
