import { pluralise, formatNumber } from "@contract/figures";
import { clsx } from "clsx";
import { nameOfPeriod, type Period } from "~/inbox/facets/period";
import { dayRange } from "~/inbox/wording/dates";
import { Panel } from "~/ui/panel";
import type { Unit } from "./columns";
import { Figure, percentOf } from "./figures";
import type { Summary } from "./summarise";

function labelOf({ from }: Period, unit: Unit) {
  const first = { from, to: from };
  if (unit === "day" || unit === "week") return dayRange(first, { month: "short", day: "numeric" });
  if (unit === "month") return dayRange(first, { month: "short" });
  return unit === "quarter"
    ? `Q${Math.ceil(Number(from.slice(5, 7)) / 3)} ’${from.slice(2, 4)}`
    : from.slice(0, 4);
}

const LEGEND = (
  <span aria-hidden className="flex items-center gap-1.5 text-body">
    <span className="size-2.5 rounded-xs bg-action" /> Enquiries
    <span className="ml-3 size-2.5 rounded-xs bg-ink" /> Of which won
  </span>
);

/** A list of periods and numbers with bars drawn on, so it is its own text alternative. */
export function Chart({
  unit,
  columns,
  className,
}: Pick<Summary, "unit" | "columns"> & { className: string }) {
  const most = Math.max(...columns.map(({ enquiries }) => enquiries));
  return (
    <Panel heading={`Enquiries per ${unit}`} aside={LEGEND} className={`flex flex-col ${className}`}>
      <p className="mt-0.5 text-meta text-muted">
        {unit === "week" && "Weeks start on Monday. "}Spam and Trash are left out.
      </p>
      <ol className="mt-3.5 flex min-h-64 flex-1 text-label">
        {columns.map(({ period, isCurrent, enquiries, won }, index) => {
          const text = `${dayRange(period)}: ${pluralise(enquiries, "enquiry", "enquiries")}${isCurrent ? " so far" : ""}, ${formatNumber(won)} won`;
          return (
            <li key={period.from} className="flex min-w-0 flex-1">
              <Figure
                of={{ period: nameOfPeriod(period) }}
                title={text}
                className="group relative flex w-full flex-col no-underline!"
              >
                <span className="sr-only">{text}</span>
                <span aria-hidden className="relative mt-6 flex-1">
                  <span
                    style={{ height: percentOf(enquiries, most) }}
                    className={clsx(
                      "absolute inset-x-[22%] bottom-0 flex justify-center rounded-t-[4px]",
                      isCurrent
                        ? "border border-b-0 border-dashed border-action bg-tint"
                        : "bg-action group-hover:bg-action-hover",
                    )}
                  >
                    <span
                      className={clsx(
                        "-mt-5.5 font-medium whitespace-nowrap text-ink",
                        most > 999 && "max-md:-mt-9 max-md:[writing-mode:vertical-rl]",
                      )}
                    >
                      {formatNumber(enquiries)}
                      {isCurrent && <span className="max-md:hidden"> so far</span>}
                    </span>
                  </span>
                  {won > 0 && (
                    <span
                      style={{ height: percentOf(won, most) }}
                      className="absolute inset-x-[22%] bottom-0 border-t border-white bg-ink"
                    />
                  )}
                </span>
                <span
                  aria-hidden
                  className="flex h-7 justify-center border-t border-line-strong pt-2 whitespace-nowrap text-muted"
                >
                  <span className={clsx(index % Math.ceil(columns.length / 4) > 0 && "max-md:hidden")}>
                    {labelOf(period, unit)}
                  </span>
                </span>
              </Figure>
            </li>
          );
        })}
      </ol>
    </Panel>
  );
}
