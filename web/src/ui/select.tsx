import { clsx } from "clsx";
import { ChevronDown, type IconNode } from "lucide";
import type { ComponentProps } from "react";
import { CONTROL } from "./field";
import { Icon } from "./icon";

/** Phones zoom in on a control whose text is under 16 px. */
export const COMPACT_CONTROL = `${CONTROL} h-11 text-base md:h-9.5 md:text-ui`;

interface SelectProps extends ComponentProps<"select"> {
  icon?: IconNode;
  isCompact?: boolean;
}

export function Select({ icon, isCompact, className, ...select }: SelectProps) {
  return (
    <span className={clsx("relative flex items-center", className)}>
      {icon && <Icon node={icon} className="pointer-events-none absolute left-3 text-muted" />}
      <select
        className={clsx(
          isCompact ? COMPACT_CONTROL : `${CONTROL} h-12 text-base`,
          icon ? "pl-9" : "pl-3.5",
          "cursor-pointer appearance-none truncate pr-9",
        )}
        {...select}
      />
      <Icon node={ChevronDown} className="pointer-events-none absolute right-3 text-muted" />
    </span>
  );
}
