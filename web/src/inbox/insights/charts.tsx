import { clsx } from "clsx";
import { shortDate } from "~/inbox/wording/dates";
import { counted, figure } from "~/inbox/wording/words";
import type { Share } from "./summarise";

// Each chart is a list of labels and numbers with bars drawn on, so it is its own text alternative.

const percentOf = (amount: number, all: { amount: number }[]) =>
  `${(100 * amount) / Math.max(1, ...all.map((each) => each.amount))}%`;

export function Bars({ shares }: { shares: Share[] }) {
  if (shares.length === 0) return <p className="mt-4.5 text-muted">No enquiries in this period.</p>;
  return (
    <ul className="mt-4.5 grid grid-cols-1 gap-3.5">
      {shares.map(({ label, amount, isRest }, index) => (
        <li key={index} className="grid grid-cols-[minmax(0,1fr)_auto] gap-x-3 gap-y-1">
          <span className="truncate" title={label}>
            {label}
          </span>{" "}
          <span className="font-medium text-ink tabular-nums">{figure(amount)}</span>
          <span
            style={{ width: percentOf(amount, shares) }}
            className={clsx("col-span-2 h-1.5 rounded-xs", isRest ? "bg-edge" : "bg-action")}
          />
        </li>
      ))}
    </ul>
  );
}

const MOST_LABELS = 12;

export function WeekColumns({ weeks }: { weeks: { start: number; amount: number }[] }) {
  const labelEvery = Math.ceil(weeks.length / MOST_LABELS);
  return (
    <ol className="mt-3.5 flex min-h-64 flex-1 text-label">
      {weeks.map(({ start, amount }, index) => {
        const isCurrent = index === weeks.length - 1;
        const text = `Week of ${shortDate(start)}: ${counted(amount, "enquiry", "enquiries")}${isCurrent ? " so far" : ""}`;
        return (
          <li key={start} title={text} className="relative flex min-w-0 flex-1 flex-col">
            <span className="sr-only">{text}</span>
            <span aria-hidden className="relative mt-6 flex-1">
              <span
                style={{ height: percentOf(amount, weeks) }}
                className={clsx(
                  "absolute inset-x-[20%] bottom-0 flex justify-center rounded-t-[4px]",
                  isCurrent ? "border border-b-0 border-dashed border-action bg-tint" : "bg-action",
                )}
              >
                {labelEvery === 1 && <span className="-mt-5.5 font-medium text-ink">{figure(amount)}</span>}
              </span>
            </span>
            <span
              aria-hidden
              className="flex h-7 justify-center border-t border-line-strong pt-2 whitespace-nowrap text-muted"
            >
              {index % labelEvery === 0 && (
                <span className={index % (3 * labelEvery) ? "max-md:hidden" : undefined}>
                  {shortDate(start)}
                </span>
              )}
            </span>
          </li>
        );
      })}
    </ol>
  );
}
