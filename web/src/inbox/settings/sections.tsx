import type { IconNode } from "lucide";
import { useEffect, useState, type ReactNode } from "react";
import { Link, useLocation } from "react-router-dom";
import { Icon } from "~/ui/icon";
import { InSection } from "~/ui/panel";

interface Section {
  id: string;
  name: string;
  icon: IconNode;
  panels: ReactNode;
}

/** The last section that has reached the top third of the screen, or at the page's end the last of all. */
function sectionInView() {
  const sections = [...document.querySelectorAll("[data-section]")];
  const isAtEnd = scrollY > 0 && scrollY + innerHeight >= document.documentElement.scrollHeight - 1;
  return (
    sections.findLast((section) => isAtEnd || section.getBoundingClientRect().top < innerHeight / 3) ??
    sections[0]
  )?.id;
}

/** One page, so that the browser's own search finds any setting, with a menu that stays in sight. */
export function Sections({ sections }: { sections: Section[] }) {
  const [current, setCurrent] = useState(sections[0]?.id);
  useEffect(() => {
    const follow = () => setCurrent(sectionInView());
    addEventListener("scroll", follow, { passive: true });
    return () => removeEventListener("scroll", follow);
  }, []);

  // The page comes later than its address, so the browser cannot scroll there itself.
  const { hash, key } = useLocation();
  useEffect(() => void document.getElementById(hash.slice(1))?.scrollIntoView(), [hash, key]);

  return (
    <div className="mt-4 grid grid-cols-1 items-start gap-x-10 xl:grid-cols-[10.5rem_minmax(0,44rem)]">
      <nav
        aria-label="Sections"
        className="flex flex-wrap gap-1.5 xl:sticky xl:top-6 xl:mt-1 xl:flex-col xl:gap-1"
      >
        {sections.map(({ id, name, icon }) => (
          <Link
            key={id}
            to={`#${id}`}
            replace
            aria-current={id === current ? "location" : undefined}
            className="flex h-11 items-center gap-2.5 rounded-md border border-line-strong bg-white px-3 hover:text-ink md:h-9.5 xl:border-transparent xl:bg-transparent xl:aria-[current]:border-line xl:aria-[current]:bg-white xl:aria-[current]:font-medium xl:aria-[current]:text-action"
          >
            <Icon node={icon} className="max-sm:hidden" />
            {name}
          </Link>
        ))}
      </nav>
      <div className="grid max-w-176 grid-cols-1 gap-10 max-xl:mt-6">
        {sections.map(({ id, name, panels }) => (
          <div key={id} id={id} data-section className="grid scroll-mt-18 grid-cols-1 gap-3 lg:scroll-mt-6">
            <h2 className="text-h4">{name}</h2>
            <InSection value>{panels}</InSection>
          </div>
        ))}
      </div>
    </div>
  );
}
