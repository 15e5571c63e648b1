import { ArrowDown, ArrowUp } from "lucide";
import type { ReactNode } from "react";
import { formatNumber } from "@contract/figures";
import { company } from "~/company/company";
import { ANY } from "~/inbox/search/facets";
import { formatPeriod, type Period } from "~/inbox/search/period";
import { preciseDuration } from "~/inbox/wording/dates";
import { money } from "~/inbox/wording/money";
import { Icon } from "~/ui/icon";
import { Duration, Figure, HEADLINE } from "./figures";
import type { FigureFilters, Totals } from "./summarise";

interface TotalProps {
  label: string;
  now?: number;
  before?: number;
  periodBefore: Period;
  of?: FigureFilters;
  write: (amount: number) => string;
  isTime?: boolean;
  children?: ReactNode;
}

function Comparison({ now, before, periodBefore, of, write, isTime }: TotalProps) {
  if (before === undefined) return "None in the period before";
  const earlier = <Figure of={{ ...of, period: formatPeriod(periodBefore) }}>{write(before)}</Figure>;
  if (now === undefined) return <>Before: {earlier}</>;
  if (write(now) === write(before)) return <>Level with {earlier}</>;

  const isUp = now > before;
  const percent = Math.round((100 * Math.abs(now - before)) / before);
  const change = before === 0 ? "" : percent === 0 ? "Under 1%" : `${formatNumber(percent)}%`;
  return (
    <>
      <Icon
        node={isUp ? ArrowUp : ArrowDown}
        size={14}
        className="mr-1 -mb-0.5 inline align-baseline text-ink"
      />
      {!isTime && <span className="sr-only">{isUp ? "Up " : "Down "}</span>}
      <strong className="font-medium">
        {change}
        {isTime && (isUp ? " slower" : " faster")}
      </strong>{" "}
      <span className="inline-block">
        {isTime ? "than" : "from"} {earlier}
      </span>
    </>
  );
}

function Total(props: TotalProps) {
  const { label, now, of, write, isTime, children } = props;
  return (
    <div className="min-w-0 border-line max-xl:odd:pr-4.25 max-xl:even:border-l max-xl:even:pl-4 xl:not-first:border-l xl:not-first:pl-6 xl:first:pr-6.25">
      <dt className="font-medium text-body">{label}</dt>
      <dd className="@container">
        <span className={`${HEADLINE} block text-[min(2.75rem,17cqi)]/[1.25]`}>
          {now === undefined ? (
            "None"
          ) : (
            <Figure of={of}>{isTime ? <Duration of={now} /> : write(now)}</Figure>
          )}
        </span>
        {children}
        <span className="block text-meta text-muted">
          <Comparison {...props} />
        </span>
      </dd>
    </div>
  );
}

interface TotalsPanelProps {
  now: Totals;
  before: Totals;
  periodBefore: Period;
}

export function TotalsPanel({ now, before, periodBefore }: TotalsPanelProps) {
  const { [company.currency]: value, ...otherValues } = now.values;
  const of = (name: "enquiries" | "medianFirstReply" | "won") => ({
    now: now[name],
    before: before[name],
    periodBefore,
  });
  return (
    <dl className="col-span-full grid grid-cols-2 gap-y-5 rounded-lg border border-line bg-white p-5 md:px-6 xl:grid-cols-4">
      <Total label="Enquiries" {...of("enquiries")} write={formatNumber} />
      <Total
        label="Median first reply"
        {...of("medianFirstReply")}
        of={{ replied: ANY }}
        write={preciseDuration}
        isTime
      />
      <Total label="Won" {...of("won")} of={{ outcome: "won" }} write={formatNumber} />
      <Total
        label="Value won"
        now={value}
        before={before.values[company.currency]}
        periodBefore={periodBefore}
        of={{ outcome: "won" }}
        write={(amount) => money(amount, company.currency)}
      >
        {Object.entries(otherValues).map(([currency, amount]) => (
          <span key={currency} className="block font-medium text-ink">
            and {money(amount, currency)}
          </span>
        ))}
      </Total>
    </dl>
  );
}
