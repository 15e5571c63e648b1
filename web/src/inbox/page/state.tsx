import { clsx } from "clsx";
import { LoaderCircle, RotateCw, Unplug, type IconNode } from "lucide";
import type { ReactNode } from "react";
import { Button } from "~/ui/button";
import { Icon } from "~/ui/icon";

interface StateProps {
  icon: IconNode;
  heading: string;
  isFailure?: boolean;
  children?: ReactNode;
}

/** Stands where the messages would. */
export function State({ icon, heading, isFailure, children }: StateProps) {
  return (
    <div
      role={isFailure ? "alert" : "status"}
      className="mt-5 flex min-h-[55vh] flex-col items-center justify-center gap-1.5 rounded-lg border border-line bg-white px-5 py-10 text-center *:max-w-[min(100%,25rem)] [&>p]:text-balance [&>p]:wrap-anywhere"
    >
      <span
        className={clsx(
          "mb-3 rounded-lg p-3.5",
          isFailure ? "bg-danger-surface text-danger" : "bg-tint text-action",
        )}
      >
        <Icon node={icon} size={24} className={icon === LoaderCircle ? "animate-spin" : ""} />
      </span>
      <h2 className="text-h4">{heading}</h2> {children}
    </div>
  );
}

export const Loading = () => <State icon={LoaderCircle} heading="Loading contacts..." />;

export function Failed({ onRetry }: { onRetry: () => void }) {
  return (
    <State icon={Unplug} heading="Failed to load contacts." isFailure>
      <p>Please try again.</p>
      <Button size="compact" className="mt-3.5" onClick={onRetry}>
        <Icon node={RotateCw} />
        Retry
      </Button>
    </State>
  );
}
