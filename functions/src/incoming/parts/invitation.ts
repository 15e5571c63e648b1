import { tzOffset } from "@date-fns/tz";
import ICAL from "ical.js";
import { findIana } from "windows-iana";
import * as z from "zod/mini";
import { MINUTE, SECOND } from "../../contract/limits";
import { invitationSchema, type Invitation } from "../../contract/mail-parts";
import { oneLine } from "../headers";
import { plainText, within } from "../text";
import { decodeText, type Part } from "./mime";

/** A larger file is somebody's whole calendar. */
const MAX_BYTES = 1_000_000;
const MAX_LINE_LENGTH = 300;

const KINDS: Record<string, Invitation["kind"]> = {
  REQUEST: "request",
  CANCEL: "cancellation",
  COUNTER: "proposal",
  ACCEPTED: "accepted",
  TENTATIVE: "tentative",
  DECLINED: "declined",
};

const LABELS: Record<Invitation["kind"], string> = {
  request: "Invitation",
  cancellation: "Cancelled",
  event: "Event",
  proposal: "New time proposed",
  accepted: "Accepted",
  tentative: "Accepted tentatively",
  declined: "Declined",
};

const factsSchema = z.omit(invitationSchema, { summaryStart: true });

export const isCalendar = ({ type, name }: Part) =>
  /^(text\/calendar|application\/ics)$/.test(type) || /\.ics$/i.test(name);

const readValue = (component: ICAL.Component, name: string) =>
  String(component.getFirstPropertyValue(name) ?? "");

function readKind(calendar: ICAL.Component, event: ICAL.Component) {
  if (readValue(event, "status").toUpperCase() === "CANCELLED") return "cancellation";
  const method = readValue(calendar, "method").toUpperCase();
  const answer = event.getFirstProperty("attendee")?.getFirstParameter("partstat") ?? "";
  return KINDS[method === "REPLY" ? answer.toUpperCase() : method] ?? "event";
}

/** By the zone that the calendar defines or, failing that, the one that it names in IANA's or in Windows's way. */
function toEventTime(time: ICAL.Time, zoneName = "") {
  if (time.isDate) return time.toString();
  const clock = time.toString().replace("Z", "");
  const isDefined =
    time.zone === ICAL.Timezone.utcTimezone || time.zone.component?.getAllSubcomponents().length;
  if (isDefined) return new Date(time.toUnixTime() * SECOND).toISOString();
  // The offset in a label such as "(UTC+01:00) Berlin" would be an hour out in summer.
  const zone = findIana(zoneName)[0] ?? (/^[\w/+-]+$/.test(zoneName) ? zoneName : "");
  const subtractOffset = (instant: Date) =>
    new Date(Date.parse(`${clock}Z`) - tzOffset(zone, instant) * MINUTE);
  // Twice, because the offset may change between the time on the clock and the true instant.
  return (zone && subtractOffset(subtractOffset(new Date(`${clock}Z`))).toJSON()) || clock;
}

/** As the sender wrote it, so that it does not depend on where it is read. */
function describeTime(start: ICAL.Time, end: ICAL.Time | undefined, zoneName = "") {
  const [from, to] = [start, end].map((time) => time?.toString().slice(0, 16).replace("T", " "));
  const until = to && to !== from ? ` to ${to.replace(`${from!.slice(0, 10)} `, "")}` : "";
  const zone = start.zone === ICAL.Timezone.utcTimezone ? "UTC" : zoneName;
  return `${from}${until}${zone && !start.isDate ? ` (${oneLine(zone, 100)})` : ""}`;
}

function readTimes(component: ICAL.Component) {
  const event = new ICAL.Event(component, { exceptions: [] });
  if (!component.hasProperty("dtstart")) return { start: null, end: null, when: "" };
  const [startZone, endZone = startZone] = ["dtstart", "dtend"].map((name) =>
    component.getFirstProperty(name)?.getFirstParameter("tzid"),
  );
  const start = event.startDate;
  const end =
    component.hasProperty("dtend") || component.hasProperty("duration") ? event.endDate.clone() : undefined;
  // A calendar gives the day after the last.
  if (end?.isDate && end.compare(start) > 0) end.adjust(-1, 0, 0, 0);
  return {
    start: toEventTime(start, startZone),
    end: end ? toEventTime(end, endZone) : null,
    when: describeTime(start, endZone === startZone ? end : undefined, startZone),
  };
}

/** Booking forms write a day without saying that it is one, and break a description's lines without marking that. */
const mendCalendar = (source: string) =>
  source.replace(/^(DTSTART|DTEND)(?=:\d{8}$)/gm, "$1;VALUE=DATE").replace(/\r?\n(?![\w-]+[:;]|\s)/g, "\\n");

function parseInvitation(source: string) {
  const calendar = new ICAL.Component(ICAL.parse(mendCalendar(source)) as unknown[]);
  const events = calendar.getAllSubcomponents("vevent");
  if (new Set(events.map((each) => readValue(each, "uid"))).size !== 1) return undefined;
  // The others are meetings of the series that have been moved.
  const event = events.find((each) => !each.hasProperty("recurrence-id")) ?? events[0]!;

  const { when, ...times } = readTimes(event);
  const [title, place] = ["summary", "location"].map((name) =>
    oneLine(readValue(event, name), MAX_LINE_LENGTH),
  );
  const isRepeating = event.hasProperty("rrule") || event.hasProperty("rdate");
  const invitation = factsSchema.parse({
    kind: readKind(calendar, event),
    title,
    place,
    ...times,
    isRepeating,
  });
  const lines = [
    [LABELS[invitation.kind], title].filter(Boolean).join(": "),
    when && `When: ${when}${isRepeating ? ", repeating" : ""}`,
    place && `Where: ${place}`,
  ];
  const notes = plainText(["description", "comment"].map((name) => readValue(event, name)).join("\n"));
  return { invitation, summary: lines.filter(Boolean).join("\n"), notes };
}

/** Nothing, unless the calendar can be read and is about one meeting. It is kept as a file in any case. */
export function readInvitation(part: Part) {
  if (part.content.length > MAX_BYTES) return undefined;
  try {
    // A zone's rules can be written so that they never end.
    return within(SECOND, () => parseInvitation(decodeText(part).trim()));
  } catch {
    return undefined;
  }
}
