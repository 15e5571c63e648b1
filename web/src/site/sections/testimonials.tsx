import type { Quotation } from "@compiler/assemble/catalogue";
import { Section } from "./section";

export function Testimonials({ items }: { items: Quotation[] }) {
  return (
    <Section>
      <h2 className="text-h2">In their words</h2>
      <div className="mt-8 grid grid-cols-[repeat(auto-fit,minmax(min(320px,100%),1fr))] gap-12 md:mt-16">
        {items.map(({ quote, name, role }, index) => (
          <figure key={index} className="max-w-200 border-t border-line-strong pt-6 wrap-anywhere">
            <blockquote className="text-[21px]/snug tracking-[-0.028em] text-ink">“{quote}”</blockquote>
            <figcaption className="mt-5 text-card">
              <strong className="block">{name}</strong> {role}
            </figcaption>
          </figure>
        ))}
      </div>
    </Section>
  );
}
