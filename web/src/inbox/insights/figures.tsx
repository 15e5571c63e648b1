import { clsx } from "clsx";
import { ArrowDown, ArrowUp } from "lucide";
import { createContext, use, type ComponentProps, type ReactNode } from "react";
import { Link } from "react-router-dom";
import { formatNumber } from "@contract/figures";
import { company } from "~/company";
import { ANY } from "~/inbox/search/facets";
import { pathTo } from "~/inbox/search/params";
import { formatPeriod, type Period } from "~/inbox/search/period";
import { preciseDuration } from "~/inbox/wording/dates";
import { money } from "~/inbox/wording/money";
import { Icon } from "~/ui/icon";
import type { FigureFilters, Totals } from "./summarise";

/** The page's period, as it is written in the URL. */
export const PeriodName = createContext("");

export const HEADLINE = "font-medium tracking-[-0.04em] whitespace-nowrap text-ink";

export const toPercent = (amount: number, most: number) => `${(100 * amount) / Math.max(1, most)}%`;

/** A number that links to the messages that it counts. */
export function Figure({
  of = {},
  className,
  ...link
}: Omit<ComponentProps<typeof Link>, "to"> & { of?: FigureFilters }) {
  const { topic, ...facets } = of;
  const path = pathTo({ view: "all", topic, facets: { period: use(PeriodName), ...facets } });
  return (
    <Link
      to={path}
      className={clsx("decoration-1 underline-offset-3 hover:underline", className)}
      {...link}
    />
  );
}

/** For a headline: its units are small. */
export const Duration = ({ of }: { of: number }) =>
  preciseDuration(of)
    .split(/( [a-z]+ ?)/)
    .map((part, index) =>
      index % 2 ? (
        <span key={index} className="text-[0.5em] font-normal tracking-normal text-muted">
          {part}
        </span>
      ) : (
        part
      ),
    );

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
