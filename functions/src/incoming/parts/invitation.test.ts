import { expect, test } from "vitest";
import { multipart, part, plain, toMail } from "../../../../tests/support/mime";
import { readContent } from "./content";

const event = (...lines) => ["BEGIN:VEVENT", "UID:1", "SUMMARY:Site survey", ...lines, "END:VEVENT"];
const calendar = (method, ...lines) =>
  ["BEGIN:VCALENDAR", `METHOD:${method}`, ...lines.flat(), "END:VCALENDAR"].join("\r\n");

const read = (...given) => readContent(toMail(part("text/calendar", calendar(...given))));

const aZone = (rule) => [
  "BEGIN:VTIMEZONE",
  "TZID:Customized Time Zone",
  ...["BEGIN:STANDARD", "DTSTART:16010101T030000", "TZOFFSETFROM:+0200", "TZOFFSETTO:+0100"],
  ...["RRULE:FREQ=YEARLY;BYDAY=-1SU;BYMONTH=10", "END:STANDARD"],
  ...["BEGIN:DAYLIGHT", "DTSTART:16010101T020000", "TZOFFSETFROM:+0100", "TZOFFSETTO:+0200"],
  ...[`RRULE:${rule}`, "END:DAYLIGHT"],
  "END:VTIMEZONE",
];

test.each([
  ["a zone that it defines", "TZID=Customized Time Zone:20270712T093000", "2027-07-12T07:30:00.000Z"],
  ["IANA's name for a zone", "TZID=America/New_York:20270112T093000", "2027-01-12T14:30:00.000Z"],
  ["the hour after the clocks change", "TZID=America/New_York:20270314T033000", "2027-03-14T07:30:00.000Z"],
  ["Outlook's name for a zone", 'TZID="GMT Standard Time":20270712T093000', "2027-07-12T08:30:00.000Z"],
  ["a zone that nobody knows", "TZID=Head office:20270112T093000", "2027-01-12T09:30:00"],
  [
    "a zone that only looks like an offset",
    'TZID="(UTC+01:00) Amsterdam, Berlin":20270712T093000',
    "2027-07-12T09:30:00",
  ],
  ["no zone", "VALUE=DATE-TIME:20270112T093000", "2027-01-12T09:30:00"],
])("a time in %s", async (_zone, time, start) => {
  const zone = aZone("FREQ=YEARLY;BYDAY=-1SU;BYMONTH=3");
  expect((await read("REQUEST", zone, event(`DTSTART;${time}`))).invitation).toMatchObject({
    start,
    end: null,
  });
});

test.each([
  [["DTSTART;VALUE=DATE:20270112", "DTEND;VALUE=DATE:20270113"], "2027-01-12", "2027-01-12"],
  [["DTSTART:20270112", "DTEND:20270113"], "2027-01-12", "2027-01-12"],
  [["DTSTART;VALUE=DATE:20270130", "DTEND;VALUE=DATE:20270201"], "2027-01-31", "2027-01-30 to 2027-01-31"],
  [
    ["DTSTART;TZID=Asia/Kolkata:20270112T093000", "DURATION:PT1H", "RRULE:FREQ=WEEKLY"],
    "2027-01-12T05:00:00.000Z",
    "2027-01-12 09:30 to 10:30 (Asia/Kolkata), repeating",
  ],
])("%j ends at %s", async (lines, end, when) => {
  expect(await read("REQUEST", event(...lines))).toMatchObject({
    invitation: { end },
    text: `Invitation: Site survey\nWhen: ${when}`,
  });
});

test.each([
  ["CANCEL", "SEQUENCE:1", "cancellation"],
  ["PUBLISH", "STATUS:CANCELLED", "cancellation"],
  ["PUBLISH", "SEQUENCE:1", "event"],
  ["COUNTER", "SEQUENCE:1", "proposal"],
  ["REPLY", "ATTENDEE;PARTSTAT=ACCEPTED:mailto:ines@example.com", "accepted"],
  ["REPLY", "ATTENDEE;PARTSTAT=DECLINED:mailto:ines@example.com", "declined"],
])("%s with %s is: %s", async (method, line, kind) => {
  expect((await read(method, event(line))).invitation).toMatchObject({ kind, start: null });
});

test("a description may have lines that are not marked as such", async () => {
  const { text } = await read("REQUEST", event("DESCRIPTION:See you", "Bring a ladder"));
  expect(text).toBe("See you\nBring a ladder\n\nInvitation: Site survey");
});

test("one that comes twice is one file, and its notes are added to the mail's words", async () => {
  const source = calendar(
    "REQUEST",
    event("DESCRIPTION:See you\\n\\nBring a ladder", "LOCATION:Dock 4\\, Leeds"),
  );
  const versions = multipart("alternative", plain("See you"), part("text/calendar", source));
  const { text, uploads, invitation } = await readContent(
    toMail(multipart("mixed", versions, part("application/ics; name=invite.ics", source))),
  );
  expect([
    text.slice(0, invitation.summaryStart),
    text.slice(invitation.summaryStart),
    uploads,
  ]).toMatchObject([
    "See you\n\nBring a ladder\n\n",
    "Invitation: Site survey\nWhere: Dock 4, Leeds",
    [{ name: "invite.ics" }],
  ]);
});

test.each([
  ["is damaged", [event("DTSTART:soon")]],
  ["has several meetings", [event(), ["BEGIN:VEVENT", "UID:2", "END:VEVENT"]]],
  [
    "has a zone whose rule never ends",
    [aZone("FREQ=SECONDLY"), event("DTSTART;TZID=Customized Time Zone:20270712T093000")],
  ],
])("a calendar that %s is only a file", async (_how, lines) => {
  expect(await read("REQUEST", ...lines)).toMatchObject({
    invitation: undefined,
    uploads: [{ name: "Invitation.ics" }],
  });
});
