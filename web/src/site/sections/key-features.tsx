import { labels } from "~/wording/labels";
import type { CoursePage } from "@compiler/assemble/catalogue";
import { CardList } from "~/site/cards/card-list";
import { Terminal } from "~/site/exhibits/terminal";
import { Icon } from "~/ui/icon";
import { Section } from "./section";

export function KeyFeatures({ features, lab }: Pick<CoursePage, "features" | "lab">) {
  return (
    <Section className="grid grid-cols-1 items-start gap-10 lg:grid-cols-2 lg:gap-16">
      <div>
        <h2 className="text-h2">{labels.features}</h2>
        <CardList className="mt-8 grid gap-x-9 gap-y-7 md:mt-16 md:grid-cols-2 md:gap-y-14">
          {features.map(({ icon, title, text }) => (
            <li key={title}>
              <Icon node={icon} size={26} className="stroke-[1.5] text-action" />
              <h3 className="mt-2.5 text-h4">{title}</h3>
              <p className="mt-1.5 text-card">{text}</p>
            </li>
          ))}
        </CardList>
      </div>
      {lab && <Terminal {...lab} />}
    </Section>
  );
}
