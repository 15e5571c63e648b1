import { clsx } from "clsx";
import { CircleAlert, CircleCheck, Info } from "lucide";
import type { ComponentProps } from "react";
import { Icon } from "./icon";

const TONES = {
  failure: { role: "alert", icon: CircleAlert, look: "border-danger bg-danger-surface text-danger" },
  success: { role: "status", icon: CircleCheck, look: "border-action bg-tint [&>svg]:text-action" },
  note: { role: undefined, icon: Info, look: "border-transparent bg-warn-surface text-warn" },
};

interface BannerProps extends ComponentProps<"div"> {
  tone: keyof typeof TONES;
}

export function Banner({ tone, className, children, ...props }: BannerProps) {
  const { role, icon, look } = TONES[tone];
  return (
    <div
      role={role}
      className={clsx("flex gap-2.5 rounded-md border px-3.5 py-3 text-ui outline-none", look, className)}
      {...props}
    >
      <Icon node={icon} className="mt-0.75" />
      <div className="min-w-0 flex-1 wrap-anywhere">{children}</div>
    </div>
  );
}

/** As a ref: brings the reader to what has just appeared, wherever on the page they were. */
export function focusOnMount(element: HTMLElement | null) {
  element?.focus();
}
