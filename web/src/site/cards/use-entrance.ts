import { inView } from "motion";
import { animate } from "motion/mini";
import { useEffect, useRef } from "react";
import { useReducedMotion } from "~/browser/use-reduced-motion";

const STAGGER_SECONDS = 0.1;
const DURATION_SECONDS = 0.45;

/**
 * Fades and slides a container's cards in, left to right, as each row scrolls into view.
 * Nothing is hidden beforehand, so a card is readable even if its entrance never runs.
 */
export function useEntrance<Container extends HTMLElement>(selector = ":scope > *") {
  const container = useRef<Container>(null);
  const reducedMotion = useReducedMotion();

  useEffect(() => {
    if (reducedMotion || !container.current) return;
    const cards = [...container.current.querySelectorAll<HTMLElement>(selector)];
    const stillBelow = cards.filter((card) => card.getBoundingClientRect().top > innerHeight);

    return inView(stillBelow, (element) => {
      const card = element as HTMLElement;
      if (card.offsetLeft > innerWidth) return;
      const column = cards.filter(({ offsetTop }) => offsetTop === card.offsetTop).indexOf(card);
      animate(
        card,
        { opacity: [0, 1], translate: ["0 16px", "0 0"] },
        { duration: DURATION_SECONDS, delay: column * STAGGER_SECONDS, ease: [0.2, 0, 0, 1] },
      );
    });
  }, [reducedMotion, selector]);

  return container;
}
