import type { ReactNode } from "react";
import { CardList } from "./card-list";

interface PurposeCardsProps<Purpose> {
  purposes: Purpose[];
  titleTag: "h2" | "h3";
  /** What follows each statement. */
  children: (purpose: Purpose) => ReactNode;
}

export function PurposeCards<Purpose extends { title: string; statement: string }>({
  purposes,
  titleTag: Heading,
  children,
}: PurposeCardsProps<Purpose>) {
  return (
    <CardList className="grid gap-3 md:grid-cols-2 md:gap-5">
      {purposes.map((purpose) => (
        <li
          key={purpose.title}
          className="row-span-3 grid grid-rows-subgrid justify-items-start gap-3 rounded-lg bg-mist p-6 md:gap-4 lg:p-10"
        >
          <Heading className="font-medium text-muted">{purpose.title}</Heading>
          <p className="mb-3 text-[21px]/tight tracking-[-0.028em] text-ink lg:text-[28px]/tight">
            {purpose.statement}
          </p>
          {children(purpose)}
        </li>
      ))}
    </CardList>
  );
}
