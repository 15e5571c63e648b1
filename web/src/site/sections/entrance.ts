import { inView } from "motion";
import { animate } from "motion/mini";

const STAGGER_SECONDS = 0.1;
const DURATION_SECONDS = 0.45;

/** Fades and slides those cards in that are still below the screen, left to right, as each row scrolls into view. */
export function awaitEntrance(container: HTMLElement) {
  const cards = [...container.children] as HTMLElement[];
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
}
