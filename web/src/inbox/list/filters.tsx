import { Calendar, CircleDot, GraduationCap, UserCheck } from "lucide";
import { memo, useState, type ComponentProps } from "react";
import { useTeam } from "~/inbox/data/use-team";
import { ANY, NONE, type Facets } from "~/inbox/facets/facets";
import { companyDayOf, nameOfPeriod, periodOf, PERIODS, type Period } from "~/inbox/facets/period";
import type { InboxParams } from "~/inbox/navigation/params";
import { withFacets, type Go } from "~/inbox/navigation/use-inbox-params";
import { deferred } from "~/inbox/loading/deferred";
import { TopicSelect } from "~/inbox/topics/topic-select";
import { dayRange } from "~/inbox/wording/dates";
import { OUTCOME_NAMES } from "~/inbox/wording/outcomes";
import { courseDay } from "~/inbox/wording/places";
import { FORMER_COLLEAGUE } from "~/inbox/wording/words";
import { Select } from "~/ui/select";

const PeriodDialog = deferred(() => import("~/inbox/periods/period-dialog"));

const CUSTOM = "custom";

/** Joined into one bar, in which a filter that is set is tinted. */
const JOINED =
  "flex-auto not-first:-ml-px focus-within:z-1 not-first:[&>select]:rounded-l-none not-last:[&>select]:rounded-r-none " +
  "[&>select]:field-sizing-content [&>select]:pr-7.5 xl:max-w-48";
const lookFor = (value: unknown) => (value ? `${JOINED} [&>select]:bg-tint [&>select]:font-medium` : JOINED);

interface FacetSelectProps extends Omit<ComponentProps<typeof Select>, "value"> {
  value: string | undefined;
  labels: Record<string, string>;
  /** For a value in the address that is not among them. */
  otherLabel: string;
  onChoose: (value: string | undefined) => void;
}

function FacetSelect({ value = "", labels, otherLabel, onChoose, ...select }: FacetSelectProps) {
  return (
    <Select
      isCompact
      value={value}
      onChange={({ target }) => onChoose(target.value || undefined)}
      className={lookFor(value)}
      {...select}
    >
      {Object.entries({ ...labels, ...(!Object.hasOwn(labels, value) && { [value]: otherLabel }) }).map(
        ([id, label]) => (
          <option key={id} value={id}>
            {label}
          </option>
        ),
      )}
    </Select>
  );
}

type FiltersProps = Pick<InboxParams, "topic" | "facets"> & { go: Go };

export const Filters = memo(function Filters({ topic, facets, go }: FiltersProps) {
  const { colleagues, courseDays } = useTeam();
  const [suggested, suggest] = useState<Period>();
  const set = (some: Facets) => go(withFacets(some));
  const ownPeriod = facets.period?.includes("..") && periodOf(facets.period, "");

  return (
    <div className="-m-0.5 flex min-w-0 overflow-x-auto p-0.5 max-xl:grow max-xl:basis-full">
      <TopicSelect
        aria-label="Filter by topic"
        topic={topic}
        noTopicLabel="All topics"
        offersNone
        onChoose={({ label }) => go({ topic: label || null })}
        className={lookFor(topic)}
      />
      <FacetSelect
        aria-label="Filter by owner"
        icon={UserCheck}
        value={facets.owner}
        labels={{
          "": "Any owner",
          ...Object.fromEntries(colleagues.map(({ id, name }) => [id, name])),
          [NONE]: "No owner",
        }}
        otherLabel={FORMER_COLLEAGUE}
        onChoose={(owner) => set({ owner })}
      />
      <FacetSelect
        aria-label="Filter by period"
        icon={Calendar}
        value={facets.period}
        labels={{
          "": "Any time",
          ...Object.fromEntries(PERIODS.map(({ id, label }) => [id, label])),
          [CUSTOM]: "Choose the days…",
        }}
        otherLabel={ownPeriod ? dayRange(ownPeriod) : ""}
        onChoose={(period) =>
          period === CUSTOM
            ? suggest(periodOf(facets.period ?? "4-weeks", companyDayOf(Date.now())))
            : set({ period })
        }
      />
      <FacetSelect
        aria-label="Filter by outcome"
        icon={CircleDot}
        value={facets.outcome}
        labels={{ "": "Any outcome", ...OUTCOME_NAMES, [NONE]: "No outcome" }}
        otherLabel="Unknown outcome"
        onChoose={(outcome) => set({ outcome })}
      />
      {(courseDays.length > 0 || facets.date) && (
        <FacetSelect
          aria-label="Filter by course date"
          icon={GraduationCap}
          value={facets.date}
          labels={{
            "": "Course date",
            [ANY]: "All requests for places",
            ...Object.fromEntries(courseDays.map(({ day, label }) => [day, label])),
          }}
          otherLabel={facets.date && facets.date !== ANY ? courseDay(facets.date) : ""}
          onChoose={(date) => set({ date })}
        />
      )}
      {suggested && (
        <PeriodDialog
          period={suggested}
          onChoose={(period) => set({ period: nameOfPeriod(period) })}
          onClose={() => suggest(undefined)}
        />
      )}
    </div>
  );
});
