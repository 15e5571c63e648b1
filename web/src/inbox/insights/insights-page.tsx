import { ArrowRight, Calendar } from "lucide";
import { useMemo, useState } from "react";
import { Link, useSearchParams } from "react-router-dom";
import { formatNumber } from "@contract/figures";
import type { Row } from "@contract/row";
import { paths } from "@schema/paths";
import { useNow } from "~/browser/window";
import { LoadProgress, Page } from "~/inbox/components/page";
import PeriodDialog from "~/inbox/components/period-dialog";
import { useRows } from "~/inbox/data/lists";
import { useTeam } from "~/inbox/data/team";
import {
  addDays,
  formatPeriod,
  parsePeriod,
  periodBefore,
  PERIODS,
  startOfWeek,
  toCompanyDay,
  type Period,
} from "~/inbox/search/period";
import { dayRange } from "~/inbox/wording/dates";
import { Icon } from "~/ui/icon";
import { Panel } from "~/ui/panel";
import { Segments } from "~/ui/segments";
import { Chart, HandlingPanel } from "./charts";
import { PeriodName, TotalsPanel } from "./figures";
import { summarise } from "./summarise";
import { ShareTable, WaitingTable } from "./tables";

const CUSTOM = {
  id: "custom",
  label: (
    <>
      <Icon node={Calendar} size={14} /> Custom
    </>
  ),
};

interface PeriodChoiceProps {
  name: string;
  period: Period;
  onChoose: (name: string) => void;
}

function PeriodChoice({ name, period, onChoose }: PeriodChoiceProps) {
  const [isAsking, setIsAsking] = useState(false);
  return (
    <>
      <Segments
        label="Period"
        options={[...PERIODS, CUSTOM]}
        chosen={PERIODS.some(({ id }) => id === name) ? name : CUSTOM.id}
        onChoose={(id) => (id === CUSTOM.id ? setIsAsking(true) : onChoose(id))}
        className="grid grid-cols-3 max-md:w-full max-md:[--segment-padding:0] md:flex"
      />
      {isAsking && (
        <PeriodDialog
          period={period}
          onChoose={(days) => onChoose(formatPeriod(days))}
          onClose={() => setIsAsking(false)}
        />
      )}
    </>
  );
}

const DEFAULT_PERIOD = "12-weeks";

/** `weeks` is how older bookmarks name a period. */
function readPeriodName(params: URLSearchParams, today: string) {
  const weeks = Number(params.get("weeks"));
  const names = [
    params.get("period"),
    `${weeks}-weeks`,
    [26, 52].includes(weeks) && formatPeriod({ from: addDays(startOfWeek(today), 7 - 7 * weeks), to: today }),
  ];
  return names.find((name) => name && parsePeriod(name, today)) || DEFAULT_PERIOD;
}

function Panels({ rows, period, today }: { rows: readonly Row[]; period: Period; today: string }) {
  const { topics, colleagues, pageNames } = useTeam();
  const summary = useMemo(
    () => summarise(rows, period, today, { topics, colleagues, pageNames }),
    [rows, period, today, topics, colleagues, pageNames],
  );
  const allOpen = summary.waiting > 0 && (
    <Link to={paths.dashboard} className="link inline-flex items-center gap-1.5">
      See all {formatNumber(summary.waiting)} open <Icon node={ArrowRight} size={14} />
    </Link>
  );
  return (
    <div className="mt-4 grid grid-cols-1 gap-4 xl:grid-cols-6">
      <TotalsPanel now={summary.totals} before={summary.totalsBefore} periodBefore={periodBefore(period)} />
      <Chart unit={summary.unit} columns={summary.columns} className="xl:col-span-4" />
      <HandlingPanel summary={summary} className="xl:col-span-2" />
      <ShareTable heading="By topic" column="Topic" shares={summary.topics} />
      <ShareTable heading="By source and campaign" column="Source" shares={summary.sources} />
      <ShareTable heading="By owner" column="Owner" shares={summary.owners} />
      <Panel heading="Oldest waiting" aside={allOpen} className="xl:col-span-3">
        <WaitingTable messages={summary.oldestWaiting} />
      </Panel>
      <ShareTable
        heading="By page"
        column="Where the visitor was before writing"
        shares={summary.pages}
        className="col-span-full"
      />
    </div>
  );
}

export function InsightsPage() {
  const { rows, ...loading } = useRows();
  const [params, setParams] = useSearchParams();
  const today = toCompanyDay(useNow());
  const name = readPeriodName(params, today);
  const period = useMemo(() => parsePeriod(name, today)!, [name, today]);
  return (
    <Page
      title="Insights"
      wideTools={
        <PeriodChoice name={name} period={period} onChoose={(chosen) => setParams({ period: chosen })} />
      }
    >
      <p className="mt-1 text-muted">
        <span className="font-medium text-body">{dayRange(period)}</span>, compared with{" "}
        {dayRange(periodBefore(period))}
      </p>
      {loading.isComplete ? (
        <PeriodName value={name}>
          <Panels rows={rows} period={period} today={today} />
        </PeriodName>
      ) : (
        <LoadProgress loading={loading} heading="Loading all messages..." />
      )}
    </Page>
  );
}
