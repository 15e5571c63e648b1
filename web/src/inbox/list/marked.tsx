import type { ReactNode } from "react";
import type { Marker } from "~/inbox/data/use-search";

interface MarkedProps {
  text: string;
  marker?: Marker;
  isPhone?: boolean;
}

/** A text, with what the search found in it marked. */
export function Marked({ text, marker, isPhone = false }: MarkedProps) {
  const parts: ReactNode[] = [];
  let done = 0;
  for (const [start, end] of marker?.marksIn(text, { isPhone }) ?? []) {
    parts.push(
      text.slice(done, start),
      <mark key={start} className="rounded-xs bg-brand/40 text-ink">
        {text.slice(start, end)}
      </mark>,
    );
    done = end;
  }
  return [...parts, text.slice(done)];
}
