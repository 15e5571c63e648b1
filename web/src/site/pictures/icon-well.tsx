import { clsx } from "clsx";
import type { IconNode } from "lucide";
import { Icon } from "~/ui/icon";

export function IconWell({ node, className }: { node: IconNode; className?: string }) {
  return (
    <span
      className={clsx(
        "grid size-11 flex-none place-items-center rounded-md bg-tint text-action transition-colors",
        className,
      )}
    >
      <Icon node={node} size={22} className="stroke-[1.6]" />
    </span>
  );
}
