import type { Prose } from "@compiler/resolve/markdown";
import { useEffect, useState } from "react";
import { SiteLink } from "~/site/links/site-link";

/** Marks the last heading that has come up to the top third of the window. */
export function Contents({ path, headings }: Pick<Prose, "headings"> & { path: string }) {
  const [current, setCurrent] = useState(headings[0]?.id);

  useEffect(() => {
    const hasPassed = ({ id }: { id: string }) =>
      (document.getElementById(id)?.getBoundingClientRect().top ?? 0) < innerHeight / 3;
    const follow = () => setCurrent((headings.findLast(hasPassed) ?? headings[0])?.id);
    addEventListener("scroll", follow);
    return () => removeEventListener("scroll", follow);
  }, [headings]);

  return (
    <nav aria-label="On this page" className="pt-1.75 text-ui lg:sticky lg:top-26">
      <p className="eyebrow">On this page</p>
      <ol className="mt-4">
        {headings.map(({ id, text }) => (
          <li key={id}>
            <SiteLink
              to={`${path}#${id}`}
              prefetch="none"
              aria-current={id === current ? "location" : undefined}
              className="block py-1.75 pl-4 wrap-anywhere text-muted shadow-[inset_1px_0_var(--color-line)] hover:text-ink aria-[current]:font-medium aria-[current]:text-ink aria-[current]:shadow-[inset_2px_0_var(--color-action)]"
            >
              {text}
            </SiteLink>
          </li>
        ))}
      </ol>
    </nav>
  );
}
