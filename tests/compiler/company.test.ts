import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { compileWith, pageAt, replacing } from "../support/compile";

test.each([
  ["en-US", "USD", "February 1, 2026", "Jan 26–30, 2099", ["$2,400", "$1,900.50"]],
  ["en-GB", "GBP", "1 February 2026", "26–30 Jan 2099", ["£2,400", "£1,900.50"]],
  ["de-DE", "EUR", "1. Februar 2026", "26.–30.01.2099", ["2.400\u00a0€", "1.900,50\u00a0€"]],
])("dates, money and the language follow %s and %s", async (locale, currency, day, days, prices) => {
  const { site, company } = await compileWith({
    "company.yml": replacing(["en-US", locale], ["USD", currency]),
  });
  const { items } = pageAt(site, "/cources/cloud").dates;
  expect(company).toMatchObject({ locale, currency });
  expect(pageAt(site, "/articles/sample-article").day).toBe(day);
  expect(items[0].days).toBe(days);
  expect(items.map(({ price }) => price)).toEqual(prices);
});

test.each([
  ["2099-01-27T04:59Z", ["2099-01-26", "2099-02-23"]],
  ["2099-01-27T05:00Z", ["2099-02-23"]],
])("a course date goes when its first day ends in the company's zone: %s", async (now, starts) => {
  const { site } = await compileWith({}, { now: new Date(now) });
  expect(pageAt(site, "/cources/cloud").dates.items.map(({ start }) => start)).toEqual(starts);
  expect(site.contact.courseDates.map(({ start }) => start)).toEqual(starts);
});

const { site, company, publicFile } = await compileWith({
  "company.yml": replacing(
    ["name: Linklight", "name: Sample & Søn Ltd."],
    ["linklight.example", "sample.example"],
    ["+1 202 555 0142", "+44 (0)20 7946 0123"],
  ),
});

test("one file rebrands all that is compiled", () => {
  const files = readdirSync(publicFile(".."), { recursive: true, withFileTypes: true }).filter((entry) =>
    entry.isFile(),
  );
  const holding = (words) =>
    files
      .filter(({ parentPath, name }) => words.test(readFileSync(join(parentPath, name), "utf8")))
      .map(({ name }) => name);
  expect(holding(/linklight/i)).toEqual([]);
  expect(holding(/Søn/)).toEqual(
    expect.arrayContaining([
      "site.json",
      "structured.json",
      "feed.xml",
      "cloud-course-2099-02-23-online.ics",
    ]),
  );
});

test("copy names the company and its details, except in a terminal", () => {
  expect(site.home.about.heading).toBe("About Sample & Søn Ltd.");
  expect(pageAt(site, "/privacy").clauses[0].paragraphs).toEqual([
    "Sample & Søn Ltd., 100 Example Avenue, Washington, DC 02134. Company number 00000001.",
  ]);
  expect(pageAt(site, "/cources/cloud").lab.lines).toBe("$ echo {company}\n\n  «indented»");
});

test("the phone is shown as written and dialled in full, and an office may have its own", () => {
  expect(company).toMatchObject({ phone: "+44 (0)20 7946 0123", links: { phone: "tel:+442079460123" } });
  expect(pageAt(site, "/location").offices.map(({ name, dial }) => [name, dial])).toEqual([
    ["Washington", "tel:+442079460123"],
    ["Sample depot", "tel:+12025550143"],
  ]);
});
