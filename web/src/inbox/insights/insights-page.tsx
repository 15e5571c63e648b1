import { formatNumber } from "@contract/figures";
import type { Row } from "@contract/row";
import { ArrowRight } from "lucide";
import { useMemo } from "react";
import { Link, useSearchParams } from "react-router-dom";
import { useNow } from "~/browser/use-now";
import { paths } from "~/routing/paths";
import { useRows } from "~/inbox/data/use-rows";
import { useTeam } from "~/inbox/data/use-team";
import {
  addDays,
  companyDayOf,
  mondayOf,
  nameOfPeriod,
  periodBefore,
  periodOf,
  type Period,
} from "~/inbox/facets/period";
import { LoadProgress } from "~/inbox/page/load-progress";
import { Page } from "~/inbox/page/page";
import { dayRange } from "~/inbox/wording/dates";
import { Icon } from "~/ui/icon";
import { Panel } from "~/ui/panel";
import { Chart } from "./chart";
import { PeriodName } from "./figures";
import { HandlingPanel } from "./handling-panel";
import { PeriodChoice } from "./period-choice";
import { ShareTable } from "./share-table";
import { summarise } from "./summarise";
import { TotalsPanel } from "./totals";
import { WaitingTable } from "./waiting-table";

const USUAL_PERIOD = "12-weeks";
const HALF = "xl:col-span-3";

/** `weeks` is how older bookmarks name a period. */
function periodNameIn(params: URLSearchParams, today: string) {
  const weeks = Number(params.get("weeks"));
  const names = [
    params.get("period"),
    `${weeks}-weeks`,
    [26, 52].includes(weeks) && nameOfPeriod({ from: addDays(mondayOf(today), 7 - 7 * weeks), to: today }),
  ];
  return names.find((name) => name && periodOf(name, today)) || USUAL_PERIOD;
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
      <ShareTable heading="By topic" column="Topic" shares={summary.topics} className={HALF} />
      <ShareTable
        heading="By source and campaign"
        column="Source"
        shares={summary.sources}
        className={HALF}
      />
      <ShareTable heading="By owner" column="Owner" shares={summary.owners} className={HALF} />
      <Panel heading="Oldest waiting" aside={allOpen} className={HALF}>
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
  const today = companyDayOf(useNow());
  const name = periodNameIn(params, today);
  const period = useMemo(() => periodOf(name, today)!, [name, today]);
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
