import { clsx } from "clsx";
import type { ComponentProps } from "react";

/** The padding makes a target for a finger without taking up room. */
export function Checkbox({ children, className, ...input }: ComponentProps<"input">) {
  return (
    <label
      className={clsx("-m-3.5 inline-flex cursor-pointer items-center gap-3 p-3.5 md:-m-2 md:p-2", className)}
    >
      <input type="checkbox" className="size-4 flex-none cursor-pointer accent-action" {...input} />
      {children}
    </label>
  );
}
