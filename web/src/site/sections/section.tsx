import { clsx } from "clsx";
import type { ReactNode } from "react";
import type { Intro } from "@schema/sections";

interface SectionProps {
  id?: string;
  className?: string;
  children: ReactNode;
}

/** Sections alternate white and mist by position, the hero being the first. */
export function Section({ id, className, children }: SectionProps) {
  return (
    <section id={id} className="-scroll-mt-4 overflow-x-clip py-section odd:bg-mist">
      <div className={clsx("wrap", className)}>{children}</div>
    </section>
  );
}

/** The heading on the left, the lead on the right and the content below. */
export function HeadedSection({ heading, lead, id, children }: Intro & Omit<SectionProps, "className">) {
  return (
    <Section id={id}>
      <div className="mb-8 grid items-end gap-5 md:mb-16 lg:grid-cols-2">
        <h2 className="max-w-135 text-h2 text-balance">{heading}</h2>
        <p className="max-w-160 text-lead">{lead}</p>
      </div>
      {children}
    </Section>
  );
}

/** The heading and lead in a narrow column, and the content beside them. */
export function AsideSection({ heading, lead, id, children }: Intro & Omit<SectionProps, "className">) {
  return (
    <Section id={id} className="grid grid-cols-1 items-start gap-10 lg:grid-cols-3 lg:gap-16">
      <div className="lg:sticky lg:top-32">
        <h2 className="text-h2 text-balance">{heading}</h2>
        <p className="mt-5 max-w-160 text-lead">{lead}</p>
      </div>
      <div className="lg:col-span-2">{children}</div>
    </Section>
  );
}
