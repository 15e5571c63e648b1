import { describe, expect, test } from "vitest";
import { article, compileWith, page, pageAt, replacing } from "../support/compile";

const FILES = ["company.yml", "courses/cloud-course.yml", "pages/home.yml", "articles/sample-article.md"];
const plain = await compileWith();

test.each([
  ["a byte-order mark", (text) => `\ufeff${text}`],
  ["CRLF", (text) => text.replaceAll("\n", "\r\n")],
  ["blank lines at both ends", (text) => `\n\n${text}\n\n`],
  [
    "no-break spaces in the indents and marks",
    (text) => text.replace(/^(## |- |[ -]*\w+: )/gm, (start) => start.replaceAll(" ", "\u00a0")),
  ],
  ["comments", (text) => text.replace(/^((name|title): .*)/m, "# A comment\n$1 # Another")],
])("files saved with %s give the same site", async (_, save) => {
  const { site, company } = await compileWith(Object.fromEntries(FILES.map((file) => [file, save])));
  expect(site).toEqual(plain.site);
  expect(company).toEqual(plain.company);
});

test.each(['""', "null", "~", "", "' '"])("a field set to <%s> is a missing field", async (blank) => {
  const blanks = ["description", "icon", "facts", "closing", "path", "order"]
    .map((name) => `${name}: ${blank}\n`)
    .join("");
  const { site } = await compileWith({
    "services/voip.yml": replacing(["group:", `${blanks.replace(/path.*\n/, "")}group:`]),
    "pages/privacy.yml": replacing([
      "clauses:",
      `  picture:\n    photo: ${blank}\n    alt: ${blank}\n${blanks}clauses:`,
    ]),
  });
  expect(site).toEqual(plain.site);
});

test("what looks like a number, a time or a boolean stays as it was typed", async () => {
  const { site } = await compileWith({ "company.yml": replacing(["'02134'", "02134"]) });
  expect(site.frame.footer.address).toEqual(["100 Example Avenue", "Washington, DC 02134"]);
  expect(site.home.about.steps[0].sheet.rows).toEqual([{ label: "22:00", value: "No", up: true }]);
});

const DAYS = [
  "2099-03-21",
  "22/03/2099",
  "3/23/2099",
  "24.3.2099",
  "25 March 2099",
  "Mar 26th, 2099",
  "2099-03-27T00:00:00.000Z",
];
const PRICES = [
  ["2,400", 2400],
  ["$2,400.50", 2400.5],
  ["2 400,50", 2400.5],
  ["2.400,50", 2400.5],
  ["2'400", 2400],
  ["USD 2400", 2400],
  ["２４００", 2400],
  ["0", 0],
];
const dates = [
  ...DAYS.map((day) => `  - start: ${day}\n    place: Sampleton\n    availability: Few Places`),
  ...PRICES.map(([price], index) => `  - start: 2099-04-01\n    place: Room ${index}\n    price: ${price}`),
];
const { site, company } = await compileWith({
  "company.yml": replacing(
    ["USD", "ｕｓｄ"],
    ["en-US", "en_us"],
    ["New_York", "New York"],
    ["https://linklight.example", "linklight.example/"],
  ),
  "courses/dated.yml": page("Dated", `dates:\n${dates.join("\n")}`),
  "services/Café Wi-Fi.YAML": page("Café", "  lead: {company}\nicon: ShieldCheck\ngroup: Network"),
  "services/other.yml": page("Other", "related:\n  - Café Wi-Fi.YAML\n  - /dataSince\n  - Mobile Apps"),
  // As macOS writes it, with the accent apart from its letter.
  "articles/Re\u0301seaux d’été.md": article("Line\vbreak and \u001b[31mred\u001b[0m."),
  "services/.DS_Store": "\0",
  "services/voip.yml~": "An editor's backup",
  "pages/Thumbs.db": "\0",
});

describe("other spellings", () => {
  const { items } = pageAt(site, "/cources/dated").dates;

  test("of days", () => {
    expect(items.slice(0, DAYS.length).map(({ start, availability }) => [start, availability])).toEqual(
      DAYS.map((_, index) => [`2099-03-${21 + index}`, "few"]),
    );
  });

  test("of prices", () => {
    expect(items.slice(DAYS.length).map(({ amount }) => amount)).toEqual(PRICES.map(([, amount]) => amount));
  });

  test("of the company's settings", () => {
    expect(company).toEqual(plain.company);
  });

  test("of a page that another names", () => {
    expect(pageAt(site, "/services/other").related.map(({ path }) => path)).toEqual([
      "/services/cafe-wi-fi",
      "/dataSince",
      "/software/mobile",
    ]);
  });
});

test("a name with spaces and accents gives a plain address", () => {
  expect(pageAt(site, "/services/cafe-wi-fi").parent.name).toBe("Network & Security");
  expect(site.articles[0].path).toBe("/articles/reseaux-d-ete");
});

test("a placeholder that stands alone needs no quotes", () => {
  expect(pageAt(site, "/services/cafe-wi-fi").hero.lead).toBe("Linklight");
});

test("pasted control codes are dropped", () => {
  expect(site.articles[0].body.blocks).toEqual([{ html: "<p>Line break and red.</p>\n" }]);
});
