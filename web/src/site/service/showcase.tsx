import type { ServicePage } from "@compiler/assemble/catalogue";
import { Picture } from "~/site/pictures";
import { CardList } from "~/site/sections/card-list";
import { AsideSection, HeadedSection } from "~/site/sections/section";

export function Showcase({ items, ...intro }: NonNullable<ServicePage["showcase"]>) {
  return (
    <HeadedSection {...intro}>
      <CardList className="grid gap-x-5 gap-y-10 md:grid-cols-3">
        {items.map(({ picture, title, text }) => (
          <li key={title}>
            {picture && (
              <Picture
                source={picture}
                columns={3}
                drawing="w-full rounded-lg bg-ink-raised p-4"
                photo="aspect-4/3 w-full rounded-lg"
              />
            )}
            <h3 className="mt-6 text-h4">{title}</h3>
            <p className="mt-2.5 text-card md:pr-5">{text}</p>
          </li>
        ))}
      </CardList>
    </HeadedSection>
  );
}

export function Platforms({ categories, ...intro }: NonNullable<ServicePage["platforms"]>) {
  return (
    <AsideSection {...intro}>
      {categories.map(({ title, items }) => (
        <div key={title} className="not-first:mt-8">
          <h3 className="eyebrow">{title}</h3>
          <CardList className="mt-3 grid grid-cols-2 gap-3 sm:grid-cols-4">
            {items.map(({ name, logo }) => (
              <li
                key={name}
                className="grid gap-4 rounded-lg border border-line bg-white p-5 text-card font-medium text-ink"
              >
                {logo ? (
                  <img src={logo} alt="" width={40} height={40} loading="lazy" className="size-10" />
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
      {name.match(/^.|\p{Lu}/gu)?.slice(0, 2)}
    </span>
  );
}
