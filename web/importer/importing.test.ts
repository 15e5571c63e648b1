import { describe, expect, test } from "vitest";
import { aMessage } from "../../tests/support/a-message";
import { toCsv } from "../src/inbox/export/csv";
import { takeAllBack } from "./take-back";
import { parseTimestamp } from "./timestamp";
import {
  countPastRetention,
  describeMissingColumn,
  suggestTargets,
  surveyDates,
  suggestTimeZone,
} from "./plan";
import { readRow } from "./read-row";
import { runImport } from "./run-import";
import { openSheet } from "./sheet";

const ZONE = "America/New_York";
const sheetOf = (contents) => openSheet(new Blob([contents]));

async function planned(contents) {
  const sheet = await sheetOf(contents);
  const targets = suggestTargets(sheet);
  return [
    sheet,
    {
      targets,
      ...surveyDates(sheet, targets.indexOf("date")),
      timeZone: suggestTimeZone(sheet, targets, ZONE),
    },
  ];
}

async function read(contents) {
  const [sheet, plan] = await planned(contents);
  return [...sheet.rows()]
    .map((row) => readRow(row, sheet.headings, plan))
    .map(({ enquiry, leftOut }) => enquiry ?? leftOut);
}

const WARNING =
  "(Security Alert: Suspicious content is detected. See https://contactform7.com/heads-up-about-spreadsheet-vulnerabilities for details.)";

test("Flamingo's file is mapped, its one name split, and its warnings dropped", async () => {
  const file = `"your-name","your-email","your-phone","your-subject","your-message","Date"
"Ana María de la Cruz","ana@example.com","${WARNING} +44 20 7946 0123","Racks","${WARNING} - two racks","2024-03-05T14:07:09+01:00"
"Bo","bo@example.com","","","(see https://example.com) - this stays","2024-03-06T14:07:09+01:00"`;
  expect(await read(file)).toMatchObject([
    {
      ...{
        firstName: "Ana",
        lastName: "María de la Cruz",
        email: "ana@example.com",
        phone: "+44 20 7946 0123",
      },
      description: "- two racks",
      extras: "your-subject: Racks",
      createdAt: "2024-03-05T13:07:09.000Z",
    },
    { firstName: "Bo", lastName: "", phone: null, description: "(see https://example.com) - this stays" },
  ]);
});

test.each(["2024-03-05T13:07:09.000Z", "2024-03-05 13:07:09 UTC", "2024-03-05 13:07:09"])(
  "Netlify's file with %s is mapped, less the IP address and the user agent",
  async (time) => {
    const rows = await read(`name,email,message,ip,user_agent,referrer,created_at
Ana Ruiz,ana@example.com,Hello,192.0.2.7,Mozilla/5.0,https://search.example/,${time}`);
    expect(rows).toMatchObject([
      {
        description: "Hello",
        createdAt: "2024-03-05T13:07:09.000Z",
        source: { referrer: "https://search.example/" },
      },
    ]);
    expect(JSON.stringify(rows)).not.toMatch(/192\.0|Mozilla/);
  },
);

test("Google Forms' file gives the right instant, and questions with no field stay in the text", async () => {
  const file = `"Timestamp","Username","What is your name?","May we email you?","Preferred start date","How can we help?"
"2024/03/05 2:07:09 PM GMT+1","ana@example.com","Ana Ruiz","Yes","2024-06-01","Two racks"`;
  expect(await read(file)).toMatchObject([
    {
      ...{ createdAt: "2024-03-05T13:07:09.000Z", email: "ana@example.com", lastName: "Ruiz" },
      description: "Two racks",
      extras: "May we email you?: Yes\nPreferred start date: 2024-06-01",
    },
  ]);
});

test.each([
  ["13/4/2024 9:05:00", "day-first", "2024-04-03T13:05:00.000Z"],
  ["4/13/24 9:05", "month-first", "2024-03-04T14:05:00.000Z"],
  ["5/5/2024 9:05:00", undefined, undefined],
  ["13/4/2024\na@example.com,4/13/2024", undefined, undefined],
])("with %j far below it, 3/4/2024 is %s", async (other, order, createdAt) => {
  const file = `Email,Date\n${"a@example.com,3/4/2024 9:05:00\n".repeat(600)}a@example.com,${other}`;
  expect((await planned(file))[1]).toMatchObject({ order, unclear: "3/4/2024 9:05:00" });
  expect((await read(file))[0].createdAt).toBe(createdAt);
});

describe("saved again by a spreadsheet", () => {
  const cells = [
    ["Name", "E-mail address", "Message", "Date"],
    ["Zoë Weiß", "zoe@example.com", '"One, two; €5\n\nShe said ""yes"""', "2024-03-05 14:07"],
  ];
  const saved = (separator, top = "") =>
    `${top}${cells.map((row) => row.join(separator)).join("\n\n")}\n${separator}\n`.replaceAll("\n", "\r\n");

  test.each([
    ["as it was", saved(",")],
    ["with a byte-order mark", `\ufeff${saved(",")}`],
    ["with semicolons, under a title", saved(";", "Messages, by date;;;\n;;;\n")],
    ["with Excel's own first line", saved(";", "sep=;\n")],
    ["in Windows-1252", Buffer.from(saved(";").replace("€", "\x80"), "latin1")],
    ["as Unicode text", Buffer.from(`\ufeff${saved("\t")}`, "utf16le")],
  ])("%s, it is one message, unchanged", async (_how, contents) => {
    expect(await read(contents)).toMatchObject([
      {
        firstName: "Zoë",
        lastName: "Weiß",
        description: 'One, two; €5\n\nShe said "yes"',
        createdAt: "2024-03-05T19:07:00.000Z",
      },
    ]);
  });
});

test("our own export is read back as it was typed, with its reference", async () => {
  const typed = { phone: "020794601", company: "=1+1", topic: "Cabling" };
  const message = aMessage(typed);
  expect(await read(toCsv([message], []))).toMatchObject([
    { ...typed, reference: message.reference, createdAt: message.createdAt },
  ]);
  expect((await read("Reference,Email,Date\n2024-0001,a@example.com,2024-03-05"))[0]).not.toHaveProperty(
    "reference",
  );
});

test.each([
  ["Tue, 05 Mar 2024 14:07:09 +0100", "2024-03-05T13:07:09.000Z"],
  ["March 5th, 2024 at 12:07 a.m. EST", "2024-03-05T05:07:00.000Z"],
  ["2024/03/05 12:07:09\u202fPM GMT+5:30", "2024-03-05T06:37:09.000Z"],
  ["25.07.2024 14:07 Uhr", "2024-07-25T18:07:00.000Z"],
  ["5-Mar-24", "2024-03-05T17:00:00.000Z"],
  ["２０２４年３月５日 14:07", "2024-03-05T19:07:00.000Z"],
  ["1709644029", "2024-03-05T13:07:09.000Z"],
  ["45356,5882986111", "2024-03-05T19:07:09.000Z"],
  ["2024-03-05 14:07 BST", undefined],
  ["2024-03-05 14:07 XYZ", undefined],
  ["2024/03/05 午後2:07", undefined],
  ["25.3.2024 14.07", undefined],
  ["2024-02-30 14:07", undefined],
  ["2024-03-05 25:07", undefined],
])("%s is %s", (written, instant) => expect(parseTimestamp(written, ZONE)).toBe(instant));

test("each row that cannot be a message is named by its number, with the cause", async () => {
  const rows = [
    "a@example,2024-03-05,",
    ",2024-03-05,Hi",
    "a@example.com,,",
    "",
    "a@example.com,soon,",
    "a@example.com,2999-01-01,",
    "a@example.com,2024-03-05,One,two",
    `a@example.com,2024-03-05,${"x".repeat(10_001)}`,
  ];
  expect(
    (await read(`Title\nEmail,Date,Message\n${rows.join("\n")}`)).map(
      ({ row, reason }) => `${row}: ${reason.split(".")[0]}`,
    ),
  ).toEqual([
    "3: Email is invalid",
    "4: There is neither an email address nor a phone number",
    "5: It has no date",
    "7: “soon” is not a date and time that can be read for certain",
    "8: The date is in the future",
    "9: It has more cells than there are headings",
    "10: Message must be at most 10,000 characters",
  ]);
});

test.each([
  ["is empty", "", "no line of column headings"],
  ["has only headings", "Email,Date\n", "no rows below its headings"],
  ["is a workbook", "PK\x03\x04\0\0\0\0", "not a CSV file"],
  [
    "ends inside a quotation",
    `Email,Message\n${"a@example.com,Hi\n".repeat(700)}b@example.com,"Hel`,
    "quotation mark in row 702",
  ],
  ["has too many rows", `Email,Date\n${"a,b\n".repeat(100_001)}`, "more than 100,000 rows"],
])("a file that %s is refused", (_how, contents, cause) => expect(sheetOf(contents)).rejects.toThrow(cause));

test("a file of more than 50 MB is refused unread", () =>
  expect(openSheet({ size: 50_000_001 })).rejects.toThrow("larger than 50 MB"));

test("a date that is not when the enquiry came is not taken for it", async () => {
  expect(
    describeMissingColumn(suggestTargets(await sheetOf("Email,Date of birth\na@example.com,1990-01-01"))),
  ).toMatch(/the date/);
});

test("rows older than the retention period are counted", async () => {
  const sheet = await sheetOf(
    `Email,Date\na@example.com,2020-01-01\na@example.com,1583417229\na@example.com,${new Date().toISOString()}`,
  );
  expect([30, null].map((days) => countPastRetention(sheet, 1, days))).toEqual([2, 0]);
});

test("every part fits in a request, and every row is in one", async () => {
  const row = (text) => `a@example.com,2024-03-05,${text}\n`;
  const [sheet, plan] = await planned(
    `Email,Date,Message\n${row("李".repeat(10_000)).repeat(20)}${row("Hi").repeat(500)}x,y\n`,
  );
  const parts = [];
  let tally;
  for await (tally of runImport(
    sheet,
    plan,
    async (rows) => parts.push(rows) && { imported: rows.length, leftOut: [] },
  ));
  expect(tally).toMatchObject({ imported: 520, leftOut: [{ row: 522 }] });
  expect(Math.max(...parts.map((rows) => Buffer.byteLength(JSON.stringify(rows))))).toBeLessThan(256_000);
  expect(Math.max(...parts.map(({ length }) => length))).toBe(200);
});

test.each([
  [
    "a line break in a heading",
    'Timestamp,"How can we help?\nBe brief",Email\n2024-03-05 9:00,Hi,a@example.com',
    { description: "Hi" },
  ],
  [
    "an answer that reads like headings",
    "Timestamp,Reach me at,By,About\n2024-03-05 9:00,a@example.com,Phone,Question",
    { extras: "By: Phone\nAbout: Question" },
  ],
  [
    "a second date",
    "Date,Email,Date (of birth)\n2024-03-05 9:00,a@example.com,1994-01-02",
    { extras: "Date (of birth): 1994-01-02" },
  ],
  [
    "a question about a time",
    "Timestamp,Email,Time\n2024-03-05 9:00,a@example.com,10:00",
    { extras: "Time: 10:00" },
  ],
  ["the time in a column of its own", "Date,Time,Email\n2024-03-05,9:00 am,a@example.com", { extras: "" }],
  [
    "other names for a device",
    "Date,Email,Submitter IP,IP-Adresse,User Agent String\n2024-03-05 9:00,a@example.com,1,2,3",
    { extras: "" },
  ],
])("%s misleads nothing", async (_what, file, fields) => {
  expect(await read(file)).toMatchObject([
    { row: 2, email: "a@example.com", createdAt: "2024-03-05T14:00:00.000Z", ...fields },
  ]);
});

test("taking an import back stops when a call makes no progress", async () => {
  const parts = [
    { erased: 2, kept: 0 },
    { erased: 0, kept: 1 },
    { erased: 0, kept: 0 },
    { erased: 0, kept: 0, isDone: true },
  ];
  await expect(takeAllBack(async () => parts.shift())).rejects.toThrow("making no progress");
  expect(parts).toHaveLength(1);
});
