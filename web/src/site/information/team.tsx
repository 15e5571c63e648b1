import type { OtherPage } from "@compiler/assemble/pages";
import { Picture } from "~/site/pictures/picture";
import { Section } from "~/site/sections/section";

const PORTRAIT = "aspect-square w-full rounded-lg";

export function Team({ people }: { people: OtherPage["team"] }) {
  return (
    <Section>
      <h2 className="text-h2">Our team</h2>
      <ul className="mt-8 grid grid-cols-1 gap-x-5 gap-y-12 sm:grid-cols-2 md:mt-16 lg:grid-cols-4">
        {people.map(({ name, role, about, picture }, index) => (
          <li key={index} className="wrap-anywhere">
            {picture ? (
              <Picture
                source={picture}
                columns={4}
                drawing={`${PORTRAIT} bg-ink-raised object-contain p-4`}
                photo={PORTRAIT}
              />
            ) : (
              <span
                aria-hidden
                className={`${PORTRAIT} grid place-items-center bg-tint text-display text-action max-sm:hidden`}
              >
                {[...name][0]}
              </span>
            )}
            <h3 className="mt-5 text-h4">{name}</h3>
            <p className="eyebrow mt-1.5">{role}</p>
            <p className="mt-2.5 text-card">{about}</p>
          </li>
        ))}
      </ul>
    </Section>
  );
}
