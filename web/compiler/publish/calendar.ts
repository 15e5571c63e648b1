import { createEvent, type DateArray } from "ics";
import { DAY } from "../../../functions/src/contract/limits";
import type { CoursePage } from "../assemble/catalogue";
import type { CourseDate } from "../assemble/course-dates";

const dayAt = (time: number) => new Date(time).toISOString().slice(0, 10).split("-").map(Number) as DateArray;

/** Whole days, since the hours are the owner's own words. */
export function calendarOf(
  { title, path }: CoursePage,
  date: CourseDate,
  company: { name: string; url: string },
) {
  const url = company.url + path;
  const { value, error } = createEvent({
    uid: `${date.calendar.replace(/^.*\/|\.ics$/g, "")}@${new URL(url).host}`,
    productId: company.name,
    title: `${date.sample ? "Sample: " : ""}${title}, ${company.name}`,
    start: dayAt(Date.parse(date.start)),
    // The end is the first day without it.
    end: dayAt(Date.parse(date.end) + DAY),
    location: date.place,
    description: [date.hours, `A place is yours only once ${company.name} has confirmed it.`, url]
      .filter(Boolean)
      .join("\n"),
    status: "TENTATIVE",
  });
  if (!value) throw error ?? new Error(`No calendar file could be made for ${title}.`);
  return value;
}
