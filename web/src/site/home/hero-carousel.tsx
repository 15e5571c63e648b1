import { useEffect, useState } from "react";
import { Autoplay } from "swiper/modules";

import { useReducedMotion } from "~/browser/use-reduced-motion";
import { labels } from "~/wording/labels";
import { heroWords } from "~/wording/carousels";
import { HeroRail } from "./hero-rail";
import { HeroSlideView, type HeroSlide } from "./hero-slide-view";
import { SLIDE_MS, useSwiper } from "./use-swiper";

// Started and stopped from here: Swiper's own pause misses a pointer that arrived before the script did.
const AUTOPLAY = { enabled: false, delay: 3000, disableOnInteraction: false };

export function HeroCarousel({ heading, slides }: { heading: string; slides: HeroSlide[] }) {
  const [current, setCurrent] = useState(0);
  const [furthest, setFurthest] = useState(0);
  const [track, swiper] = useSwiper({
    modules: [Autoplay],
    loop: slides.length > 1,
    autoplay: AUTOPLAY,
    on: {
      // It starts afresh when the wish for reduced motion changes.
      afterInit: ({ realIndex }) => setCurrent(realIndex),
      realIndexChange({ realIndex }) {
        setCurrent(realIndex);
        setFurthest((index) => Math.max(index, realIndex));
      },
    },
  });
  const reducedMotion = useReducedMotion();
  const [playChoice, setPlayChoice] = useState<boolean>();
  const [isHeldByFocus, setIsHeldByFocus] = useState(false);
  const [isHeldByPointer, setIsHeldByPointer] = useState(false);
  const isPlaying = playChoice ?? !reducedMotion;
  const isMoving = Boolean(swiper) && slides.length > 1 && isPlaying && !isHeldByFocus && !isHeldByPointer;

  useEffect(() => {
    if (isMoving) swiper?.autoplay.start();
    else swiper?.autoplay.stop();
  }, [swiper, isMoving]);

  return (
    <section
      aria-roledescription="carousel"
      aria-label={heroWords.name}
      className="on-ink"
      onFocus={(event) => setIsHeldByFocus(event.target.matches(":focus-visible"))}
      onBlur={() => setIsHeldByFocus(false)}
    >
      <h1 className="sr-only">{heading}</h1>
      <div
        onPointerMove={({ pointerType }) => setIsHeldByPointer(pointerType === "mouse")}
        onPointerLeave={() => setIsHeldByPointer(false)}
      >
        <div
          ref={track}
          aria-live={isMoving ? "off" : "polite"}
          className="swiper h-[calc(100svh-130px)] min-h-170 overflow-clip lg:min-h-140 short:min-h-80"
        >
          <div className="swiper-wrapper">
            {slides.map((slide, index) => (
              <div
                key={index}
                role="group"
                aria-roledescription="slide"
                aria-label={labels.position(index, slides.length)}
                inert={swiper && index !== current}
                className="swiper-slide not-noscript:[content-visibility:auto]"
              >
                <HeroSlideView
                  {...slide}
                  isFirst={index === 0}
                  isDue={index <= (swiper ? furthest + 1 : 0)}
                />
              </div>
            ))}
          </div>
        </div>
      </div>
      {slides.length > 1 && (
        <HeroRail
          names={slides.map(({ name }) => name)}
          swiper={swiper}
          current={current}
          countdownMs={isMoving ? AUTOPLAY.delay + SLIDE_MS : undefined}
          isPlaying={isPlaying}
          onTogglePlay={() => {
            setPlayChoice(!isPlaying);
            setIsHeldByFocus(false);
          }}
        />
      )}
    </section>
  );
}
