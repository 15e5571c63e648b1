import { clsx } from "clsx";
import type { ComponentProps } from "react";
import { CardList } from "./card-list";

/** Cells in one rounded frame, parted by hairlines. The caller sets the columns. */
export function Lattice({ className, ...props }: ComponentProps<"ul">) {
  return (
    <CardList
      className={clsx(
        "grid gap-px overflow-hidden rounded-lg border border-line bg-white *:outline *:outline-line",
        className,
      )}
      {...props}
    />
  );
}
