import type { Message } from "@contract/message";
import { Calendar } from "lucide";
import { useMemo } from "react";
import { Link, useSearchParams } from "react-router-dom";
import { useNow } from "~/browser/use-now";
import { paths } from "~/content/paths";
import { useAllMessages } from "~/inbox/data/use-all-messages";
import { LoadProgress } from "~/inbox/page/load-progress";
import { Page } from "~/inbox/page/page";
import { plainDate } from "~/inbox/wording/dates";
import { counted, figure } from "~/inbox/wording/words";
import { Panel } from "~/ui/panel";
import { Select } from "~/ui/select";
import { Bars, WeekColumns } from "./charts";
import { preciseDuration, summarise } from "./summarise";
import { WaitingTable } from "./waiting-table";

const PERIODS = [4, 12, 26, 52];
const USUAL_PERIOD = 12;

const HEADLINE = "text-[2.75rem]/[1.15] font-medium tracking-[-0.04em] whitespace-nowrap";

function Figures({ messages, weekCount }: { messages: readonly Message[]; weekCount: number }) {
  const now = useNow();
  const summary = useMemo(() => summarise(messages, weekCount, now), [messages, weekCount, now]);
  const { medianHandlingTime, waiting } = summary;
  return (
    <div className="mt-5 grid grid-cols-1 gap-4 xl:grid-cols-3">
      <Panel
        heading="Enquiries per week"
        aside="Weeks start on Monday. Spam and Trash are left out."
        className="flex flex-col xl:col-span-2"
      >
        <p className="mt-1 text-muted">
          <strong className={`${HEADLINE} mr-1.5`}>{figure(summary.total)}</strong> since{" "}
          {plainDate(summary.since)}
        </p>
        <WeekColumns weeks={summary.weeks} />
      </Panel>
      <Panel heading="By topic" aside="Enquiries">
        <Bars shares={summary.topics} />
      </Panel>
      <Panel
        heading="Oldest waiting"
        aside={
          waiting > 0 && (
            <Link to={paths.dashboard} className="link">
              See all {figure(waiting)} open
            </Link>
          )
        }
        className="xl:col-span-2"
      >
        <WaitingTable messages={summary.oldestWaiting} now={now} />
      </Panel>
      <Panel heading="Median time to handle">
        {medianHandlingTime === undefined ? (
          <p className="mt-4.5 text-muted">Nothing from this period has been handled.</p>
        ) : (
          <>
            <strong className={`${HEADLINE} mt-1 block`}>{preciseDuration(medianHandlingTime)}</strong>
            <p className="text-meta text-muted">
              From arrival to handled, across {counted(summary.handled, "enquiry", "enquiries")}
            </p>
            <Bars shares={summary.handlingBands} />
          </>
        )}
      </Panel>
      <Panel heading="By source page" aside="Where the visitor was before writing" className="xl:col-span-3">
        <Bars shares={summary.pages} />
      </Panel>
    </div>
  );
}

export function InsightsPage() {
  const all = useAllMessages();
  const [params, setParams] = useSearchParams();
  const weekCount = PERIODS.find((weeks) => String(weeks) === params.get("weeks")) ?? USUAL_PERIOD;
  const period = (
    <Select
      aria-label="Period"
      icon={Calendar}
      isCompact
      value={weekCount}
      onChange={({ target }) => setParams({ weeks: target.value })}
    >
      {PERIODS.map((weeks) => (
        <option key={weeks} value={weeks}>
          Last {weeks} weeks
        </option>
      ))}
    </Select>
  );
  return (
    <Page title="Insights" tools={period}>
      {all.isComplete ? (
        <Figures messages={all.messages} weekCount={weekCount} />
      ) : (
        <LoadProgress loading={all} heading="Loading all messages..." />
      )}
    </Page>
  );
}
