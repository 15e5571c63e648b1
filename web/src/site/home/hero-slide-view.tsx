import { clsx } from "clsx";
import { ArrowRight } from "lucide";
import type { HomePage } from "@compiler/assemble/pages";
import { company } from "~/company/company";
import { paths } from "~/routing/paths";
import { SiteLink } from "~/site/links/site-link";
import { Picture } from "~/site/pictures/picture";
import { buttonClass } from "~/ui/button";
import { Icon } from "~/ui/icon";

export type HeroSlide = HomePage["slides"][number];

interface HeroSlideViewProps extends HeroSlide {
  isFirst: boolean;
  /** Browsers would fetch and parse all six pictures at once; a hidden one waits for its turn. */
  isDue: boolean;
}

export function HeroSlideView({ isFirst, isDue, ...slide }: HeroSlideViewProps) {
  const untilDue = !isDue && "hidden noscript:block";
  return (
    <div className="h-full overflow-hidden">
      <div className="wrap grid h-full grid-cols-1 grid-rows-[auto_minmax(0,1fr)] items-center pt-9 lg:grid-cols-[48%_52%] lg:grid-rows-1 lg:pt-0 short:grid-cols-[56%_44%] short:grid-rows-1 short:pt-0">
        <div className="relative">
          <p className="eyebrow">{slide.topic}</p>
          <h2 className="mt-3.5 max-w-140 text-display text-balance max-[23rem]:text-[38px] md:mt-6 short:mt-3 short:text-[clamp(2rem,8.5svh,4.5vw)]">
            <span className="text-brand">{slide.highlight}</span> {slide.heading}
          </h2>
          <p className="mt-4 max-w-125 md:mt-7 md:text-lead short:mt-4">{slide.subheading}</p>
          <div className="mt-6 flex flex-wrap gap-3 max-sm:text-card max-sm:*:flex-1 max-sm:*:px-3 md:mt-10 short:mt-6">
            <SiteLink to={paths.contact} className={buttonClass({ variant: "primaryOnInk" })}>
              {company.callToAction}
            </SiteLink>
            {slide.link && (
              <SiteLink to={slide.link.path} className={buttonClass({ variant: "secondaryOnInk" })}>
                {slide.link.name}
                <Icon node={ArrowRight} />
              </SiteLink>
            )}
          </div>
        </div>
        {slide.picture && (
          <Picture
            source={slide.picture}
            priority={isFirst}
            eager={isDue}
            drawing={clsx("ml-[-3%] h-full w-[106%] max-w-none object-contain lg:w-[108%]", untilDue)}
            photo={clsx("h-[84%] max-h-130 w-full rounded-lg lg:ml-[8%] lg:w-[92%]", untilDue)}
          />
        )}
      </div>
    </div>
  );
}
