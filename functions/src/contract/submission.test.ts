import fc from "fast-check";
import { expect, test } from "vitest";
import { toFieldErrors } from "./fields";
import { submissionSchema } from "./submission";

// Shrinking a failure among texts this long would take minutes.
fc.configureGlobal({ seed: 20260301, numRuns: 300, endOnFailure: true });

const ANA = {
  firstName: "Ana",
  lastName: "Ruiz",
  company: "Sample Freight",
  email: "ana@example.com",
  description: "Hello",
};
const NO_SOURCE = { page: null, referrer: null, utm: {} };

const stored = (fields) => submissionSchema.parse({ ...ANA, ...fields });

test("the five required fields are enough, and fields that the contract does not name are dropped", () => {
  expect(stored({ isRead: true, status: "handled", id: "chosen" })).toStrictEqual({
    ...ANA,
    phone: null,
    topic: null,
    topicId: null,
    courseDate: null,
    coursePlace: null,
    coursePeople: null,
    source: NO_SOURCE,
    homepage: "",
  });
});

test("a submission for another site is refused", () => {
  expect(stored({ websiteId: "linklight" }).websiteId).toBe("linklight");
  expect(toFieldErrors(submissionSchema.safeParse({ ...ANA, websiteId: "other" }).error)).toEqual({
    websiteId: 'websiteId must be "linklight"',
  });
});

test("a filled trap field is passed on, not refused", () => {
  expect(stored({ homepage: "Ohio" }).homepage).toBe("Ohio");
});

test.each([
  ["nonsense", NO_SOURCE],
  [
    { page: "/contact", referrer: 7, utm: "spring" },
    { ...NO_SOURCE, page: "/contact" },
  ],
  [{ utm: { campaign: "spring", term: 7 } }, { ...NO_SOURCE, utm: { campaign: "spring", term: null } }],
  [{ utm: { campaign: "spring", id: "7" } }, { ...NO_SOURCE, utm: { campaign: "spring" } }],
])("of the source %j, whatever is sound is kept", (source, kept) => {
  expect(stored({ source }).source).toStrictEqual(kept);
});

test.each([
  ["plain letters", "x".repeat(600), "x".repeat(500)],
  ["emoji", `x${"🙂".repeat(600)}`, `x${"🙂".repeat(499)}`],
  ["letters that normalising joins", "e\u0301".repeat(600), "é".repeat(500)],
  ["letters that normalising splits", "\u095b".repeat(600), "\u091c\u093c".repeat(250)],
])("a long source detail of %s is cut to 500 characters", (_kind, page, kept) => {
  expect(stored({ source: { page } }).source.page).toBe(kept);
});

/** Any text, with plenty of what normalising acts on. */
const anyText = (maxLength) =>
  fc.string({
    unit: fc.oneof(
      fc.string({ unit: "binary", minLength: 1, maxLength: 1 }),
      fc.constantFrom("e", " ", "\r", "\n", "\u0301", "\u095b", "\u200b", "\ufeff", "\ud83d"),
    ),
    maxLength,
    size: "max",
  });

test("any JSON in any field is accepted or refused by that field's name, and never throws", () => {
  const field = fc.constantFrom(...Object.keys(submissionSchema.shape));
  fc.assert(
    fc.property(field, fc.oneof(fc.jsonValue(), anyText(300)), (name, value) => {
      const { error } = submissionSchema.safeParse({ ...ANA, [name]: value });
      if (error) expect(Object.keys(toFieldErrors(error))).toEqual([name]);
      expect(submissionSchema.safeParse(value).success).toBe(false);
    }),
  );
});

// The form parses before it sends, the API parses again, and so does a restore.
test("parsing what has been parsed changes nothing", () => {
  const submissions = fc.record({
    firstName: anyText(30),
    phone: anyText(10),
    description: anyText(300),
    source: fc.record({ page: anyText(700), utm: fc.record({ term: anyText(700) }) }),
  });
  fc.assert(
    fc.property(submissions, (fields) => {
      const { data } = submissionSchema.safeParse({ ...ANA, ...fields });
      fc.pre(data !== undefined);
      expect(submissionSchema.parse(data)).toEqual(data);
    }),
  );
});

test("a messy spelling is stored as the clean one", () => {
  const word = fc.string({ unit: fc.constantFrom(..."aZéễñÅ한李ж'-"), minLength: 1, maxLength: 8 });
  const lines = fc.array(word, { minLength: 1, maxLength: 4 }).map((words) => words.join("\n"));
  const clean = fc.record({
    firstName: word,
    lastName: word,
    company: word,
    email: word.map((mailbox) => `${mailbox}@example.com`),
    topic: word,
    description: lines,
  });
  const padding = fc.string({ unit: fc.constantFrom(..." \t\r\n\u00a0\u3000\ufeff") });
  const lineBreak = fc.constantFrom("\n", "\r\n", "\r");

  fc.assert(
    fc.property(clean, padding, padding, lineBreak, (fields, before, after, newline) => {
      const messy = Object.entries(fields).map(([name, text]) => [
        name,
        before + text.normalize("NFD").replaceAll("\n", newline) + after,
      ]);
      expect(stored(Object.fromEntries(messy))).toMatchObject(fields);
    }),
  );
});
