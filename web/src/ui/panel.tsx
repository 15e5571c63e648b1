import { clsx } from "clsx";
import { useId, type ReactNode } from "react";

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
  return (
    <section
      aria-labelledby={id}
      className={clsx("min-w-0 rounded-lg border border-line bg-white p-5 md:px-6", className)}
    >
      <div className="flex flex-wrap items-baseline justify-between gap-x-3">
        <h2 id={id} className="text-base tracking-[-0.01em]">
          {heading}
        </h2>
        {aside && <span className="text-meta text-muted">{aside}</span>}
      </div>
      {lead && <p className="mt-1 text-muted">{lead}</p>}
      {children}
    </section>
  );
}
