import { clsx } from "clsx";
import { createContext, use, type ComponentProps } from "react";
import { Link } from "react-router-dom";
import { pathTo } from "~/inbox/search/params";
import { preciseDuration } from "~/inbox/wording/dates";
import type { FigureFilters } from "./summarise";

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
