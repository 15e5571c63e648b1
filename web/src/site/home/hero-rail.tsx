import { clsx } from "clsx";
import { ArrowLeft, ArrowRight, Pause, Play } from "lucide";
import type Swiper from "swiper";
import { heroWords } from "~/wording/carousels";
import { Icon } from "~/ui/icon";

interface HeroRailProps {
  names: string[];
  swiper: Swiper | undefined;
  current: number;
  /** How long the current slide stays; undefined while the carousel holds still. */
  countdownMs: number | undefined;
  isPlaying: boolean;
  onTogglePlay: () => void;
}

export function HeroRail({ names, swiper, current, countdownMs, isPlaying, onTogglePlay }: HeroRailProps) {
  const { previous, next, pause, play } = heroWords;
  const controls = [
    { label: previous, icon: ArrowLeft, act: () => swiper?.slidePrev() },
    { label: isPlaying ? pause : play, icon: isPlaying ? Pause : Play, act: onTogglePlay },
    { label: next, icon: ArrowRight, act: () => swiper?.slideNext() },
  ];

  return (
    <div className="h-14.5 border-t border-ink-line bg-ink-raised md:sticky md:bottom-0 noscript:hidden">
      <div className="wrap flex h-full **:-outline-offset-2">
        <div className="flex flex-1 max-lg:-ml-2.5">
          {names.map((name, index) => (
            <button
              key={name}
              type="button"
              aria-current={index === current || undefined}
              className="group relative flex items-center gap-2.75 border-ink-line text-ui whitespace-nowrap transition-colors hover:text-white aria-[current]:text-white max-lg:w-7 max-lg:justify-center lg:flex-1 lg:border-l lg:px-3 lg:aria-[current]:bg-ink xl:px-5"
              onClick={() => swiper?.slideToLoop(index)}
            >
              {index === current ? (
                <>
                  <span className="link-light" />
                  <span
                    style={{ animationDuration: `${countdownMs ?? 0}ms` }}
                    className={clsx(
                      "absolute inset-x-0 -top-px h-0.5 origin-left bg-brand max-lg:hidden",
                      countdownMs && "animate-[fill_linear]",
                    )}
                  />
                </>
              ) : (
                <span className="size-2 rounded-full border border-on-ink-muted" />
              )}
              <span className="max-lg:sr-only">{name}</span>
            </button>
          ))}
        </div>
        <div className="flex border-ink-line max-lg:-mr-gutter lg:border-r">
          {controls.map(({ label, icon, act }, index) => (
            <button
              key={index}
              type="button"
              aria-label={label}
              className="grid w-[min(58px,14vw)] place-items-center border-l border-ink-line text-white transition-colors hover:bg-ink-active"
              onClick={act}
            >
              <Icon node={icon} size={18} />
            </button>
          ))}
        </div>
      </div>
    </div>
  );
}
