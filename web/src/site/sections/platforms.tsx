import type { BrandLogo } from "~/content/brand-logos";
import type { ServicePage } from "~/content/types";
import { CardList } from "~/site/cards/card-list";
import { BrandMark } from "~/site/pictures/brand-mark";
import { AsideSection } from "./section";

type PlatformsProps = NonNullable<ServicePage["platforms"]> & { logos: Record<string, BrandLogo> };

export function Platforms({ categories, logos, ...intro }: PlatformsProps) {
  return (
    <AsideSection {...intro}>
      {categories.map(({ title, items }) => (
        <div key={title} className="not-first:mt-8">
          <h3 className="eyebrow">{title}</h3>
          <CardList className="mt-3 grid grid-cols-2 gap-3 sm:grid-cols-4">
            {items.map(({ name }) => (
              <li
                key={name}
                className="grid gap-4 rounded-lg border border-line bg-white p-5 text-card font-medium text-ink"
              >
                {logos[name] ? (
                  <BrandMark logo={logos[name]} className="size-10" />
                ) : (
                  <Monogram name={name} />
                )}
                {name}
              </li>
            ))}
          </CardList>
        </div>
      ))}
    </AsideSection>
  );
}

function Monogram({ name }: { name: string }) {
  return (
    <span aria-hidden className="grid size-10 place-items-center rounded-md bg-ink font-semibold text-white">
      {name.match(/[A-Z]/g)?.slice(0, 2)}
    </span>
  );
}
