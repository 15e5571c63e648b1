import type { OtherPage } from "@compiler/assemble/pages";
import { PurposeCards } from "~/site/cards/purpose-cards";
import { Section } from "~/site/sections/section";

const asParagraphs = (texts: string[]) =>
  texts.filter(Boolean).map((text, index) => <p key={index}>{text}</p>);

export function Pitch({ heading, paragraphs }: NonNullable<OtherPage["pitch"]>) {
  return (
    <Section className="grid gap-8 lg:grid-cols-2">
      <h2 className="max-w-125 text-h2 text-balance">{heading}</h2>
      <div className="space-y-6 text-lead *:first:text-ink">{asParagraphs(paragraphs)}</div>
    </Section>
  );
}

export function Purposes({ purposes }: Pick<OtherPage, "purposes">) {
  return (
    <Section>
      <PurposeCards purposes={purposes} headingLevel="h2">
        {({ paragraphs }) =>
          paragraphs.length > 0 && (
            <div className="space-y-4 border-t border-line-strong pt-6">{asParagraphs(paragraphs)}</div>
          )
        }
      </PurposeCards>
    </Section>
  );
}

export function Clauses({ clauses }: Pick<OtherPage, "clauses">) {
  return (
    <Section className="divide-y divide-line">
      {clauses.map(({ heading, paragraphs }, index) => (
        <div key={index} className="grid gap-x-16 gap-y-4 py-10 first:pt-0 last:pb-0 lg:grid-cols-3">
          <h2 className="text-h3">{heading}</h2>
          <div className="max-w-170 space-y-4 text-[17px] lg:col-span-2">{asParagraphs(paragraphs)}</div>
        </div>
      ))}
    </Section>
  );
}
