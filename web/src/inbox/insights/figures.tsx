import { clsx } from "clsx";
import { ArrowDown, ArrowUp } from "lucide";
import { createContext, use, type ReactNode } from "react";
import { Link, type LinkProps } from "react-router-dom";
import { formatNumber } from "@contract/figures";
import { company } from "~/company";
import { ANY, LEAD } from "~/inbox/search/facets";
import { pathTo } from "~/inbox/search/params";
import { formatPeriod, periodBefore } from "~/inbox/search/period";
import { preciseDuration } from "~/inbox/wording/dates";
import { money } from "~/inbox/wording/money";
import { Icon } from "~/ui/icon";
import type { FigureFilters, Summary } from "./summarise";

/** The page's period: its name in the URL, and its days. */
export const PagePeriod = createContext({ name: "", days: { from: "", to: "" } });

export const HEADLINE = "font-medium tracking-[-0.04em] whitespace-nowrap text-ink";

export const toPercent = (amount: number, most: number) => `${(100 * amount) / Math.max(1, most)}%`;

type FigureProps = Omit<LinkProps, "to"> & { filters?: FigureFilters };

/** A number that links to the messages that it counts. */
export function Figure({ filters = {}, className, ...link }: FigureProps) {
  const { topic, ...facets } = filters;
  const path = pathTo({
    view: "all",
    topic,
    facets: { period: use(PagePeriod).name, outcome: LEAD, ...facets },
  });
  return (
    <Link
      to={path}
      className={clsx("decoration-1 underline-offset-3 hover:underline", className)}
      {...link}
    />
  );
}

/** For a headline: its units are small. */
export const Duration = ({ ms }: { ms: number }) =>
  preciseDuration(ms)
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
  filters?: FigureFilters;
  format?: (amount: number) => string;
  isTime?: boolean;
  /** Continues the headline. */
  children?: ReactNode;
  footnote?: ReactNode;
}

function Comparison({ now, before, filters, format = formatNumber, isTime }: TotalProps) {
  const period = formatPeriod(periodBefore(use(PagePeriod).days));
  if (before === undefined) return "None in the period before";
  const earlier = <Figure filters={{ ...filters, period }}>{format(before)}</Figure>;
  if (now === undefined) return <>Before: {earlier}</>;
  if (format(now) === format(before)) return <>Level with {earlier}</>;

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
  const { label, now, filters, format = formatNumber, isTime, children, footnote } = props;
  return (
    <div className="min-w-0 border-line max-xl:odd:pr-4.25 max-xl:even:border-l max-xl:even:pl-4 xl:not-first:border-l xl:not-first:pl-6 xl:first:pr-6.25">
      <dt className="font-medium text-body">{label}</dt>
      <dd className="@container">
        <span className={`${HEADLINE} block text-[min(2.75rem,17cqi)]/[1.25]`}>
          {now === undefined ? (
            "None"
          ) : (
            <Figure filters={filters}>{isTime ? <Duration ms={now} /> : format(now)}</Figure>
          )}
        </span>
        {children}
        <span className="block text-meta text-muted">
          <Comparison {...props} />
          {footnote}
        </span>
      </dd>
    </div>
  );
}

export function TotalsPanel({ totals: now, totalsBefore: before, notLeads }: Summary) {
  const { [company.currency]: value, ...otherValues } = now.values;
  const leftOut = notLeads > 0 && (
    <Figure filters={{ outcome: "not-a-lead" }} className="block">
      Leaves out {formatNumber(notLeads)} marked Not a lead
    </Figure>
  );
  return (
    <dl className="col-span-full grid grid-cols-2 gap-y-5 rounded-lg border border-line bg-white p-5 md:px-6 xl:grid-cols-4">
      <Total label="Enquiries" now={now.enquiries} before={before.enquiries} footnote={leftOut} />
      <Total
        label="Median first reply"
        now={now.medianFirstReply}
        before={before.medianFirstReply}
        filters={{ replied: ANY }}
        format={preciseDuration}
        isTime
      />
      <Total label="Won" now={now.won} before={before.won} filters={{ outcome: "won" }} />
      <Total
        label="Value won"
        now={value}
        before={before.values[company.currency]}
        filters={{ outcome: "won" }}
        format={(amount) => money(amount, company.currency)}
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
