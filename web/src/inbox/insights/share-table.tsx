import { formatNumber } from "@contract/figures";
import type { Row } from "@contract/row";
import { clsx } from "clsx";
import { ChevronDown } from "lucide";
import { useMemo, useState, type ReactNode } from "react";
import { Owner } from "~/inbox/chips/avatar";
import { money } from "~/inbox/wording/money";
import { Icon } from "~/ui/icon";
import { Panel } from "~/ui/panel";
import type { Narrowing } from "./breakdowns";
import { Figure, percentOf } from "./figures";
import type { Share } from "./summarise";
import { tallyOf } from "./tally";

const NAMED_AT_FIRST = 5;

/** Campaigns come from links, so there may be thousands. */
const NAMED_PER_CLICK = 50;

interface LineProps {
  rows: Row[];
  /** Missing where the line stands for several groups. */
  narrowing?: Narrowing;
  most: number;
  isQuiet?: boolean;
  children: ReactNode;
}

function Line({ rows, narrowing, most, isQuiet, children }: LineProps) {
  const { enquiries, won, values } = useMemo(() => tallyOf(rows), [rows]);
  const cell = (text: string, more?: Narrowing) =>
    narrowing ? (
      <Figure key={text} of={{ ...narrowing, ...more }} className="block py-1">
        {text}
      </Figure>
    ) : (
      <span key={text} className="block py-1">
        {text}
      </span>
    );
  return (
    <tr className={clsx("h-10.5 border-t border-line tabular-nums", isQuiet ? "text-muted" : "text-ink")}>
      <th scope="row" className="w-full max-w-0 text-left font-normal">
        {children}
      </th>
      <td className="pl-3">
        <div className="flex items-center justify-end gap-2">
          <span className="w-22 max-sm:hidden">
            <span
              style={{ width: percentOf(enquiries, most) }}
              className={clsx("block h-1.5 rounded-xs", isQuiet ? "bg-edge" : "bg-action")}
            />
          </span>
          <span style={{ width: `${Math.max(3, formatNumber(most).length)}ch` }}>
            {cell(formatNumber(enquiries))}
          </span>
        </div>
      </td>
      <td>{cell(formatNumber(won), { outcome: "won" })}</td>
      <td className={clsx("pl-3", !isQuiet && "font-medium")}>
        {Object.entries(values).map(([currency, value]) => cell(money(value, currency), { outcome: "won" }))}
      </td>
    </tr>
  );
}

interface ShareTableProps {
  heading: string;
  column: string;
  shares: Share[];
  className: string;
}

/** Every enquiry of the period is in one line, so each column adds up to its total. */
export function ShareTable({ heading, column, shares, className }: ShareTableProps) {
  const [named, setNamed] = useState(NAMED_AT_FIRST);
  const some = shares.filter(({ isNone }) => !isNone);
  const others = some.length > named + 1 ? some.splice(named) : [];
  const otherRows = others.flatMap(({ rows }) => rows);
  const most = shares.reduce((highest, { rows }) => Math.max(highest, rows.length), otherRows.length);

  const lineOf = ({ label, detail, narrowing, isNone, rows }: Share) => (
    <Line key={JSON.stringify(narrowing)} rows={rows} narrowing={narrowing} most={most} isQuiet={isNone}>
      <div className="flex items-center gap-2.5">
        {narrowing.owner && !isNone && (
          <span aria-hidden className="flex">
            <Owner id={narrowing.owner} />
          </span>
        )}
        <span title={[label, detail].filter(Boolean).join(", ")} className="truncate">
          <bdi>{label}</bdi> {detail && <bdi className="ml-1 font-mono text-label text-muted">{detail}</bdi>}
        </span>
      </div>
    </Line>
  );

  return (
    <Panel heading={heading} className={className}>
      {shares.length === 0 ? (
        <p className="mt-4.5 text-muted">No enquiries in this period.</p>
      ) : (
        <table className="mt-2.5 -mb-2 w-full text-right">
          <thead className="text-meta text-muted **:font-normal">
            <tr className="*:py-2">
              <th className="text-left">{column}</th>
              <th>Enquiries</th>
              <th className="pl-3 sm:pl-9">Won</th>
              <th className="min-w-20 sm:min-w-24">Value</th>
            </tr>
          </thead>
          <tbody>
            {some.map(lineOf)}
            {others.length > 0 && (
              <Line rows={otherRows} most={most} isQuiet>
                <button
                  type="button"
                  onClick={() => setNamed(named + NAMED_PER_CLICK)}
                  className="flex cursor-pointer items-center gap-1 py-2.5 hover:underline"
                >
                  <span className="sr-only">Show </span>
                  {formatNumber(others.length)} others
                  <Icon node={ChevronDown} size={14} />
                </button>
              </Line>
            )}
            {shares.filter(({ isNone }) => isNone).map(lineOf)}
          </tbody>
        </table>
      )}
    </Panel>
  );
}
