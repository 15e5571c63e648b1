import type { IconNode } from "lucide";
import type { ComponentProps } from "react";
import { Button as SiteButton } from "~/ui/button";
import { Icon } from "~/ui/icon";

export type ButtonProps = ComponentProps<typeof SiteButton> & { icon?: IconNode };

/** The dashboard's buttons are compact. */
export function Button({ icon, children, ...button }: ButtonProps) {
  return (
    <SiteButton size="compact" {...button}>
      {icon && <Icon node={icon} />}
      {children}
    </SiteButton>
  );
}

export const IconButton = ({ label, ...button }: ButtonProps & { label: string }) => (
  <Button variant="quiet" size="compactSquare" aria-label={label} {...button} />
);
