import { clsx } from "clsx";
import { createContext, use, useId, type ReactNode } from "react";

/** True for panels that stand under a heading, and so go one level down. */
export const InSection = createContext(false);

interface PanelProps {
  heading: string;
  /** Stands at the heading's far end. */
  aside?: ReactNode;
  lead?: string;
  className?: string;
  children: ReactNode;
}

export function Panel({ heading, aside, lead, className, children }: PanelProps) {
  const id = useId();
  const Heading = use(InSection) ? "h3" : "h2";
  return (
    <section
      aria-labelledby={id}
      className={clsx("min-w-0 rounded-lg border border-line bg-white p-5 md:px-6", className)}
    >
      <div className="flex flex-wrap items-baseline justify-between gap-x-3">
        <Heading id={id} className="text-base tracking-[-0.01em]">
          {heading}
        </Heading>
        {aside && <span className="text-meta text-muted">{aside}</span>}
      </div>
      {lead && <p className="mt-1 text-muted">{lead}</p>}
      {children}
    </section>
  );
}
