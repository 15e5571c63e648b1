import { clsx } from "clsx";
import type { ReactNode } from "react";

interface SegmentsProps<Id> {
  label: string;
  options: { id: Id; label: ReactNode }[];
  chosen: Id;
  onChoose: (id: Id) => void;
  className?: string;
}

/** One choice of a few. They are buttons, since arrow keys would choose every radio on the way. */
export function Segments<Id extends string>({
  label,
  options,
  chosen,
  onChoose,
  className,
}: SegmentsProps<Id>) {
  return (
    <div role="group" aria-label={label} className={clsx("rounded-md bg-line p-0.5", className)}>
      {options.map(({ id, label: name }) => (
        <button
          key={id}
          type="button"
          aria-pressed={id === chosen}
          onClick={() => onChoose(id)}
          className="flex h-10 flex-auto cursor-pointer items-center justify-center gap-1.5 rounded-md border border-transparent px-(--segment-padding,0.75rem) whitespace-nowrap text-body -outline-offset-1 hover:text-ink aria-pressed:border-edge aria-pressed:bg-white aria-pressed:font-medium aria-pressed:text-ink md:h-8.5"
        >
          {name}
        </button>
      ))}
    </div>
  );
}
