import { clsx } from "clsx";
import { ArrowRight } from "lucide";
import type { ComponentProps } from "react";
import { Icon } from "~/ui/icon";
import { SiteLink } from "./site-link";

export function ArrowLink({ children, className, ...props }: ComponentProps<typeof SiteLink>) {
  return (
    <SiteLink className={clsx("link inline-flex items-center gap-1.5", className)} {...props}>
      {children}
      <Icon node={ArrowRight} />
    </SiteLink>
  );
}
