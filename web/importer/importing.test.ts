import { readFile } from "node:fs/promises";
import { afterEach, describe, expect, test, vi } from "vitest";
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
import { createRowReader } from "./read-row";
import { runImport } from "./run-import";
import { openSheet } from "./sheet";

afterEach(() => vi.useRealTimers());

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
    .map(createRowReader(sheet.headings, plan))
    .map(({ enquiry, leftOut, warning }) => leftOut ?? { ...enquiry, warning });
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
  ["2024/03/05 午後2:07", "2024-03-05T19:07:00.000Z"],
  ["25.3.2024 14.07", "2024-03-25T18:07:00.000Z"],
  ["25. 3. 2024 kl. 14.07.09", "2024-03-25T18:07:09.000Z"],
  ["25/03/2024 14h07", "2024-03-25T18:07:00.000Z"],
  ["14:07 25.03.2024", "2024-03-25T18:07:00.000Z"],
  ["Mar 5, 24 2pm", "2024-03-05T19:00:00.000Z"],
  ["12/29/98", "1998-12-29T17:00:00.000Z"],
  ["Tue, 5 Mar 2024 14:07:09 +0100 (CET)", "2024-03-05T13:07:09.000Z"],
  ["Tue Mar 05 2024 14:07:09 GMT+0100 (Central European Standard Time)", "2024-03-05T13:07:09.000Z"],
  ["2024-03-05 14:07:09 +0100 CET", "2024-03-05T13:07:09.000Z"],
  ["2024-03-05T14:07:09+01:00[Europe/Paris]", "2024-03-05T13:07:09.000Z"],
  ["2024-03-05 14:07 (CET)", "2024-03-05T13:07:00.000Z"],
  ["20240305T140700Z", "2024-03-05T14:07:00.000Z"],
  ["20240305T1407+0100", "2024-03-05T13:07:00.000Z"],
  ["20240305140709", "2024-03-05T19:07:09.000Z"],
  ["20240305", "2024-03-05T17:00:00.000Z"],
  ["٢٠٢٤/٠٣/٠٥", "2024-03-05T17:00:00.000Z"],
  ["5 März 2024", "2024-03-05T17:00:00.000Z"],
  ["05. Mrz 24", "2024-03-05T17:00:00.000Z"],
  ["Dienstag, 5. März 2024 um 14:07 Uhr", "2024-03-05T19:07:00.000Z"],
  ["1er août 2024 à 14h07", "2024-08-01T18:07:00.000Z"],
  ["mar, 2 de enero de 2024, 14:07", "2024-01-02T19:07:00.000Z"],
  ["5 марта 2024 г.", "2024-03-05T17:00:00.000Z"],
  ["5 listopada 2024", undefined],
  ["24/03/05", undefined],
  ["14.07", undefined],
  ["2024-02-30 14:07", undefined],
  ["2024-03-05 25:07", undefined],
])("%s is %s", (written, instant) => expect(parseTimestamp(written, ZONE)).toBe(instant));

test.each([
  [["24/03/05"], undefined, ["day-first", "year-first"]],
  [["05/03/24"], undefined, ["day-first", "month-first", "year-first"]],
  [["24/03/05", "28/03/05"], "day-first", ["day-first"]],
  [["05/03/24", "12/29/98"], "month-first", ["month-first"]],
  [["24/03/05", "99/12/31"], "year-first", ["year-first"]],
])("in 2026, the dates %j settle the order %s", async (dates, order, orders) => {
  vi.useFakeTimers({ toFake: ["Date"], now: Date.parse("2026-06-01") });
  const [, plan] = await planned(`Email,Date\n${dates.map((date) => `a@example.com,${date}\n`).join("")}`);
  expect(plan).toMatchObject({ order, orders, unclear: dates[0] });
  expect(parseTimestamp("24/03/05", ZONE, "year-first")).toBe("2024-03-05T17:00:00.000Z");
});

test("today's date is read before noon, and a later time or day is not", async () => {
  vi.useFakeTimers({ toFake: ["Date"], now: Date.parse("2026-06-01T09:00-04:00") });
  const dates = ["2026-06-01", "2026-06-01 12:00", "2026-06-02"];
  expect(await read(`Email,Date\n${dates.map((date) => `a@example.com,${date}\n`).join("")}`)).toMatchObject([
    { createdAt: "2026-06-01T16:00:00.000Z", isDayOnly: true },
    ...Array(2).fill({ reason: "The date is in the future" }),
  ]);
});

describe("an encoding", () => {
  const TOP = `Date,Name,Email,Message\r\n${"2024-03-05,Bo Lee,bo@example.com,Please send a quote\r\n".repeat(400)}`;
  /** Each character of `name` and `more` stands for one byte. */
  const inBytes = (name, more = "We need a quote for the office") =>
    Buffer.from(`${TOP}2024-03-05,${name},a@example.com,${more}\r\n`, "latin1");
  const lastName = (sheet) => [...sheet.rows()].at(-1).cells[1];

  test.each([
    ["windows-1252", inBytes("Zo\xeb M\xfcller"), "Zoë Müller", true],
    ["windows-1252", inBytes("Jos\xe9 N\xfa\xf1ez", "It\x92s \xa3500"), "José Núñez", true],
    ["windows-1252", inBytes("Bo", "It\x92s about \xa3500 \x96 please call"), "Bo", true],
    ["macintosh", inBytes("J\x9frgen Schr\x9ader"), "Jürgen Schröder", false],
    [
      "shift_jis",
      inBytes("\x8d\xb2\x93\xa1", "\x82\xa8\x8a\xe8\x82\xa2\x82\xb5\x82\xdc\x82\xb7"),
      "佐藤",
      expect.any(Boolean),
    ],
    ["utf-8", inBytes("Zo\xc3\xab M\xc3\xbcller", "One caf\xe9 in Leeds"), "Zoë Müller", false],
  ])("%s is read or suggested, however far down it shows (%#)", async (label, contents, name, isCertain) => {
    const sheet = await sheetOf(contents);
    expect([sheet.encoding, lastName(sheet)]).toMatchObject([{ label, isCertain }, name]);
  });

  test.each(["Anna M\x9fller", "Sean O\xd5Brien", "\xa3ukasz", "\xc7a\xf0la"])(
    "is asked for where %j would be garbled as Windows-1252",
    async (name) => expect((await sheetOf(inBytes(name))).encoding.isCertain).toBe(false),
  );

  test("that is unsure is offered with a sample, and the choice is obeyed", async () => {
    const file = new Blob([inBytes("Zo\x91 M\x9fller")]);
    const { isCertain, choices } = (await openSheet(file)).encoding;
    expect(isCertain).toBe(false);
    expect(choices).toContainEqual({ label: "macintosh", sample: expect.stringContaining("Zoë Müller") });
    const chosen = await openSheet(file, "macintosh");
    expect([chosen.encoding.isCertain, lastName(chosen)]).toEqual([true, "Zoë Müller"]);
  });
});

const TWO_NUMBERS = "020 7946 0123 (office) / 07700 900123 (mobile)";
const DAMAGE = "The phone number 4.47901E+11 was damaged by the spreadsheet";

test.each([
  ['"Roth, Ines",i@example.com,', { firstName: "Ines", lastName: "Roth", extras: "" }],
  [
    '"Ana Ruiz, Harbour Freight",office@example.com,',
    { lastName: "Ruiz", company: "Harbour Freight", extras: "" },
  ],
  ["Dr. Omar Haddad,o@example.com,", { firstName: "Omar", extras: "Name: Dr. Omar Haddad" }],
  ['"In\0es\nRo\x7fth",i@example.com,', { firstName: "Ines", lastName: "Roth" }],
  [`${"x".repeat(101)},i@example.com,`, { firstName: "", extras: `Name: ${"x".repeat(101)}` }],
  ["Ines,Ines Roth <i@example.com>,n/a", { email: "i@example.com", phone: null, extras: "Phone: n/a" }],
  [
    "Ines,i@example.com; r@example.com,",
    { email: "i@example.com", extras: "Email: i@example.com; r@example.com" },
  ],
  ["Ines,n/a,447900900123.0", { email: "", phone: "447900900123", extras: "Email: n/a" }],
  [
    "Ines,ines roth@example.com,020 7946 0123",
    { email: "", warning: expect.stringContaining("Email is invalid") },
  ],
  ['Ines,,"447900900123,00"', { phone: "447900900123" }],
  [`Ines,,${TWO_NUMBERS}`, { phone: "020 7946 0123", extras: `Phone: ${TWO_NUMBERS}` }],
  [
    "Ines,i@example.com,4.47901E+11",
    { phone: null, extras: "Phone: 4.47901E+11", warning: `${DAMAGE}, so it is kept only in the text` },
  ],
  ["Ines,,4.47901E+11", { reason: DAMAGE }],
])("of %j, each field takes what is usable, and the text the rest", async (cells, expected) => {
  expect(await read(`Date,Name,Email,Phone\n2024-03-05,${cells}`)).toMatchObject([expected]);
});

test.each([
  ["name-order", [{ firstName: "Ines" }, { firstName: "Omar" }]],
  [
    "enquiry-type",
    [{ description: "Wifi for the Leeds office" }, { description: "Cabling for the York warehouse" }],
  ],
  [
    "phone-exponent",
    [{ phone: null, extras: "Phone: 4.47901E+11" }, { reason: expect.stringContaining("damaged") }],
  ],
  [
    "odd-address",
    [{ email: "ines@example.com" }, { email: "", phone: "020 7946 0123" }, { phone: "020 7946 0123" }],
  ],
])("%s.csv, which version 0.2.0 misread, is read rightly", async (name, rows) => {
  expect(await read(await readFile(`tests/inputs/${name}.csv`))).toMatchObject(rows);
});

test.each([
  "Enquiry type",
  "Type of enquiry",
  "Message subject",
  "Message ID",
  "What is your enquiry about?",
])("%s is not taken for the message", async (heading) => {
  expect(await read(`Date,Email,${heading},Details\n2024-03-05,a@example.com,Quote,Wi-Fi`)).toMatchObject([
    { description: "Wi-Fi", extras: `${heading}: Quote` },
  ]);
});

test.each(["Enquiry", "Comments"])("Message is the message, even after %s", async (heading) => {
  expect(await read(`Date,Email,${heading},Message\n2024-03-05,a@example.com,Quote,Wi-Fi`)).toMatchObject([
    { description: "Wi-Fi", extras: `${heading}: Quote` },
  ]);
});

test("no cell costs more than its length", async () => {
  const start = performance.now();
  for (const character of ["<", "@", "1", "1 ", "(gmt", ",", "\u0301\u0323"]) {
    const cell = `"x${character.repeat(100_000 / character.length)} x"`;
    const fields = ["2024-03-05", "Ana", "a@example.com", "020 7946 0123", "Hi"];
    const rows = fields.map((_, column) => fields.with(column, cell).join(","));
    expect(await read(`Date,Name,Email,Phone,Message\n${rows.join("\n")}`)).toHaveLength(5);
  }
  // One such cell took nine seconds.
  expect(performance.now() - start).toBeLessThan(4_000);
});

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
