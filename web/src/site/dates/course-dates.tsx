import type { CoursePage } from "@compiler/assemble/catalogue";
import { ArrowRight, Calendar } from "lucide";
import { useUpcoming } from "~/browser/use-upcoming";
import { contactPath } from "~/routing/paths";
import { ArrowLink } from "~/site/links/arrow-link";
import { SiteLink } from "~/site/links/site-link";
import { IconWell } from "~/site/pictures/icon-well";
import { HeadedSection, Section } from "~/site/sections/section";
import { buttonClass } from "~/ui/button";
import { Icon } from "~/ui/icon";
import { dateWords } from "~/wording/course-dates";
import { DateRow } from "./date-row";

type CourseDatesProps = CoursePage["dates"] & { topic: string };

export function CourseDates({ items, lead, privateCourses, topic }: CourseDatesProps) {
  const dates = useUpcoming(items);
  if (dates.length === 0) return <NoDates privateCourses={privateCourses} topic={topic} />;
  return (
    <HeadedSection id="dates" heading={dateWords.heading} lead={lead}>
      <ul className="md:-mt-4">
        {dates.map((date) => (
          <DateRow key={date.calendar} date={date} topic={topic} />
        ))}
      </ul>
      {privateCourses && (
        <p className="mt-6">
          {dateWords.noneSuit} {privateCourses}{" "}
          <ArrowLink to={contactPath(topic)}>{dateWords.askForOther}</ArrowLink>
        </p>
      )}
    </HeadedSection>
  );
}

function NoDates({ privateCourses, topic }: Pick<CourseDatesProps, "privateCourses" | "topic">) {
  return (
    <Section id="dates" className="grid items-center gap-6 lg:grid-cols-[246px_1fr]">
      <h2 className="text-h2">{dateWords.heading}</h2>
      <div className="grid items-center gap-4 rounded-lg bg-mist p-6 md:flex md:gap-5 md:p-8">
        <IconWell node={Calendar} className="bg-white" />
        <div className="flex-1">
          <h3 className="text-h4">{dateWords.none}</h3>
          <p className="mt-1 text-card">
            {dateWords.tellUs} {privateCourses}
          </p>
        </div>
        <SiteLink to={contactPath(topic)} className={buttonClass()}>
          {dateWords.ask}
          <Icon node={ArrowRight} />
        </SiteLink>
      </div>
    </Section>
  );
}
