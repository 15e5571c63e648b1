import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { aMessage } from "../../../tests/support/a-message";
import { splitQuotes, stripQuote } from "../contract/mail";
import { toSearchText } from "../contract/search-index";
import { findQuotes, leaveUnfolded } from "./find-quotes";

const SIGNATURE = "Ines Roth\nOffice manager, Roth Freight\n020 7946 0555";
const ENQUIRY = `We need 35 desks cabled before the move.\n\n${SIGNATURE}`;
const REPLY = [
  "Hello Ines,",
  "",
  "Thank you for the plans. We can cable all 35 desks for $1,500, which covers the patch panel and the testing - it's all in https://linklight.example/terms?v=2 for you.",
  "",
  "Which day suits?",
  "Tuesday or Wednesday?",
  "",
  "Sam Lee",
  "hello@linklight.example, +1 202 555 0142",
  "",
  "On December 28, 2026, Ines Roth wrote:",
  ENQUIRY.replace(/^/gm, "> "),
].join("\n");

const SAM = "Sam Lee <hello@linklight.example>";
const SAID = `On Tue, Dec 29, 2026 at 9:00 AM ${SAM} wrote:`;
const BLOCK = `From: ${SAM}\nSent: Tuesday, December 29, 2026 9:00 AM\nTo: Ines Roth <ines@example.com>\nSubject: RE: Office move`;

const toKnown = (ours = [REPLY], theirs = [ENQUIRY]) => ({
  sources: [
    ...theirs.map((text) => ({ text, isOurs: false })),
    ...ours.map((text) => ({ text, isOurs: true })),
  ],
  people: ["Sam Lee", "hello@linklight.example", "Ines Roth", "ines@example.com"],
  subjects: ["Office move"],
});

const mark = (text) => text.replace(/^/gm, "> ");
const wrap = (text, width = 72) =>
  text.replace(new RegExp(`(?=.{${width + 1}})(.{1,${width}}) `, "g"), "$1\n");
const shown = (text, known = toKnown()) => stripQuote(text, findQuotes(text, known));

describe("a heading is folded with its quote", () => {
  test.each([
    SAID,
    "On Tue, Dec 29, 2026 at 9:00 AM Sam Lee <\nhello@linklight.example> wrote:",
    "On Tuesday, December 29th, 2026 at 9:00 AM EST, Sam Lee\n<hello@linklight.example>\nwrote:",
    "On 29/12/2026 09:00, Sales Desk wrote:",
    "On Dec 29, 2026, at 9:00, sales <sales@example.com<mailto:sales@example.com>> wrote:",
    "On Monday, Sam Lee wrote:",
    `---- On Tue, 29 Dec 2026 09:00:00 +0100 ${SAM} wrote ----`,
    `2026-12-29 9:00 GMT+01:00 ${SAM}:`,
    `Am Di., 29. Dez. 2026 um 09:00 Uhr schrieb ${SAM}:`,
    `Le mar. 29 déc. 2026 à 09:00, ${SAM} a écrit\u00a0:`,
    `El mar, 29 dic 2026 a las 9:00, Sam Lee (<hello@linklight.example>) escribió:`,
    `Il giorno mar 29 dic 2026 alle ore 09:00 ${SAM} ha scritto:`,
    `No dia 29/12/2026, às 09:00, ${SAM} escreveu:`,
    `Op 29 dec. 2026 om 09:00 heeft ${SAM} het volgende geschreven:`,
    `Wiadomość napisana przez ${SAM} w dniu 29.12.2026, o godz. 09:00:`,
    `${SAM} ezt írta (időpont: 2026. dec. 29., K, 9:00):`,
    `${SAM}, 29 Ara 2026 Sal, 09:00 tarihinde şunu yazdı:`,
    `вт, 29 дек. 2026 г. в 09:00, ${SAM}:`,
    `Στις Τρί 29 Δεκ 2026 στις 9:00 π.μ., ο/η ${SAM} έγραψε:`,
    `\u202bفي الثلاثاء، ٢٩ ديسمبر ٢٠٢٦ في ٩:٠٠ ص تمت كتابة ما يلي بواسطة ${SAM}:\u202c`,
    `2026年12月29日(火) 9:00 ${SAM}:`,
    `${SAM} 于2026年12月29日周二 09:00写道：`,
    `2026년 12월 29일 (화) 오전 9:00, ${SAM}님이 작성:`,
    `בתאריך יום ג׳, 29 בדצמ׳ 2026 ב-9:00 מאת ${SAM}:`,
    `În mar., 29 dec. 2026 la 09:00, ${SAM} a scris:`,
    `Am Dienstag, 29. Dezember 2026 um 09:00:00 MEZ hat ${SAM} Folgendes geschrieben:`,
    `Quoting ${SAM}:`,
    BLOCK.replace("RE:", "EXTERNAL: RE: **SPAM**"),
    `Nhar 29/12/2026 09:00, ${SAM} kiteb:`,
    "-----Original Message-----",
    `________________________________\n${BLOCK}`,
    `-----Original Message-----\n${BLOCK.replace(/<(hello.*)>/, "[mailto:$1]")}\nImportance: High`,
    `---------- Forwarded message ---------\n${BLOCK}`,
    BLOCK.replace(/^(\w+:)/gm, "*$1*"),
    BLOCK.replaceAll("\n", "\n\n"),
    BLOCK.replace(/^\w+:/gm, "$& |"),
    BLOCK.replace(
      "Subject",
      "Cc: Omar Haddad <omar@example.com>; Accounts Payable\n<payables@example.com>\nSubject",
    ),
    `De\u00a0: ${SAM}\nEnvoyé\u00a0: mardi 29 décembre 2026 09:00\nÀ\u00a0: Ines\nObjet\u00a0: RE: Office move`,
    `发件人: ${SAM}\n发送时间: 2026年12月29日 9:00\n收件人: Ines Roth\n主题: 回复: Office move`,
    `Oddi wrth: ${SAM}\nAnfonwyd: Dydd Mawrth, 29 Rhagfyr 2026 09:00\nAt: Ines Roth\nPwnc: ATB: Office move`,
  ])("%s", (heading) => {
    for (const quote of [mark(REPLY), REPLY])
      expect(shown(`Tuesday\n${heading}\n\n${quote}`)).toBe("Tuesday");
  });
});

test.each([
  ["rewrapped", mark(wrap(REPLY))],
  ["wrapped after it was marked", wrap(mark(REPLY))],
  ["two levels deep", mark(mark(REPLY)).replaceAll("> >", ">>")],
  [
    "with smart punctuation",
    mark(REPLY.replace("'", "’").replace(" - ", " – ").replace("Which day", "*Which\u00a0day*")),
  ],
  [
    "with doubled links",
    REPLY.replace(/https\S+/, "$& <$&>")
      .replace(/hello@[\w.]+/, "$&<mailto:$&>")
      .replace("0142", "$&<tel:+12025550142>"),
  ],
  [
    "with Safe Links",
    REPLY.replace(
      /https\S+/,
      (link) => `https://eur01.safelinks.protection.outlook.com/?url=${encodeURIComponent(link)}&data=05`,
    ),
  ],
  ["with URL Defense", REPLY.replace(/https\S+/, "$&<https://urldefense.com/v3/__$&__;!!Ab$>")],
  ["with its lines run together", REPLY.replaceAll("\n", " ")],
  ["cut down to one line", "> Which day suits?"],
  ["with a paragraph left out", mark(REPLY.replace(/Thank you.*/, ""))],
])("a quote is folded %s", (_how, quote) => {
  const text = `Yes.\n\n${SAID}\n${quote}`;
  expect(findQuotes(text, toKnown())).toEqual({ quoteStart: 4, innerQuotes: [], ownWordsEnd: null });
});

test("a reply of ours is folded under a gateway's warning, which shows", () => {
  expect(shown(`Yes.\n\nThis sender is external.\n\n${REPLY}`)).toBe("Yes.\n\nThis sender is external.");
});

test("the writer's last line shows, though it looks like a field of the heading", () => {
  expect(shown(`Yes.\nCc: Omar Haddad\n${BLOCK}\n\n${REPLY}`)).toBe("Yes.\nCc: Omar Haddad");
});

test("a heading above such a warning is folded too", () => {
  const warning = "CAUTION: This e-mail came from outside the company.";
  expect(shown(`Yes.\n\n${BLOCK}\n\n${warning}\n\n${REPLY}`)).toBe(`Yes.\n\n${warning}`);
});

test("a script without spaces is folded wherever it was wrapped, and a changed figure in it shows", () => {
  const reply = "お問い合わせありがとうございます。火曜日の１４時に伺います。費用は３５万円です。";
  const quote = (text) => `はい。\n\n${SAID}\n${mark(text.replace(/.{13}/g, "$&\n"))}`;
  expect(shown(quote(reply), toKnown([reply]))).toBe("はい。");
  expect(shown(quote(reply.replace("３５", "３０")), toKnown([reply]))).toContain("３０");
});

describe.each([
  ["marked", (text) => `${SAID}\n${mark(text)}`],
  ["unmarked", (text) => `${BLOCK}\n\n${text}`],
])("in a quote that is %s", (_style, quote) => {
  test.each(["Tuesday", "Yes", "?", "👍", "Hello Ines,", "<https://example.com/plan>"])(
    "the answer %s shows",
    (answer) => {
      expect(shown(quote(REPLY).replace("suits?", `suits?\n${answer}`)).trim()).toBe(answer);
    },
  );

  test.each([
    ["$1,500", "$1,400"],
    ["$1,500", "$15.00"],
    ["$1,500", "€1,500"],
    ["$1,500", "-$1,500"],
    ["all 35", "all 3"],
    ["555 0142", "555 014"],
    ["We can cable", "We cable"],
    ["terms?v=2", "terms?v=3"],
    ["Wednesday?", "Wednesday? Tuesday"],
  ])("%s changed to %s shows", (before, after) => {
    const parts = shown(`See below.\n\n${quote(REPLY.replace(before, () => after))}`);
    expect(parts).toContain(after);
    expect(parts).not.toContain("Office manager");
  });

  test("a figure that is changed back to an earlier one shows", () => {
    const offer = (price) =>
      `Here is offer ${price > 900 ? "two" : "one"}.\nThe cabling comes to ${price} in all.`;
    const text = `Agreed.\n\n${quote(offer(1200).replace("1200", "900"))}`;
    expect(shown(text, toKnown([offer(1200), offer(900)]))).toContain("comes to 900");
  });

  test("the writer's signature shows above it and below it", () => {
    expect(shown(`Yes.\n${SIGNATURE}\n\n${quote(REPLY)}`)).toBe(`Yes.\n${SIGNATURE}`);
    expect(shown(`Yes.\n\n${quote(REPLY)}\n\n${SIGNATURE}`)).toBe(`Yes.\n\n${SIGNATURE}`);
  });

  test.each([
    "On Monday, our landlord wrote:",
    "No, you wrote:",
    "Sam, we can only do 5 January 2027 at 14:00:",
    "Tuesday 5 January 2027 14:00",
    "Please invoice accounts <payables@example.com>:",
    `Cancel ${SAID}`,
    "On 5 January 2027 please invoice accounts <payables@example.com>:",
    "----- URGENT -----",
    "From: 12 Mill Lane\nTo: 4 Wharf Road\nDate: 12 March 2027",
    `${BLOCK}\nBudget: 9000`,
    `${BLOCK}\nStart: 5 January 2027 14:00`,
    BLOCK.replace("Office move", "Cancel The Order"),
  ])("%j is no heading", (own) => {
    const body = quote(REPLY).replace(SAID, "").replace(BLOCK, "");
    expect(shown(`Hello.\n${own}\n${body}`)).toBe(`Hello.\n${own}`);
    expect(shown(`Hello.\n${own}\n\n${quote(REPLY)}`)).toBe(`Hello.\n${own}`);
  });
});

test("answers between quoted lines leave inner quotes, and the rest trails", () => {
  const text = `${SAID}\n${mark(REPLY).replace("Wednesday?", "Wednesday?\n\nTuesday.\n")}`;
  const folding = findQuotes(text, toKnown());
  expect(splitQuotes(text, folding).map(({ isQuote }) => isQuote)).toEqual([true, false, true]);
  expect(text.slice(folding.quoteStart)).toMatch(/^\s*>\s*> Sam Lee/);
});

test.each([
  ["a heading above unknown words", `Look.\n\n${SAID}\n> We never said this.`],
  ["a mail that is sent again", `Any news?\n\n${ENQUIRY}`],
  ["a mail that is all quote", `${SAID}\n${mark(REPLY)}`],
  ["an answer under a heading whose quote was deleted", `Hello.\n\n${SAID}\nWhich day suits?`],
])("nothing is folded of %s", (_kind, text) => {
  expect(shown(text)).toBe(text);
});

test.each([
  `${BLOCK}\n\nTheir words`,
  "---------- Forwarded message ---------\nTheir words",
  "On Monday, our landlord wrote:\nTheir words",
  "> Their words",
  "Oddi wrth: Omar <omar@example.com>\nAnfonwyd: 29/12/2026 09:00\n\nTheir words",
])("the writer's own words end before %j", (rest) => {
  expect(leaveUnfolded(`Mine.\n\n${rest}`)).toEqual({ quoteStart: null, innerQuotes: [], ownWordsEnd: 5 });
});

test("a new word shows and is searched, wherever it is put and however the rest is quoted", () => {
  const word = fc.constantFrom(
    ..."yes no Tuesday 35 1,500 desks. Which day? Sam wrote: From: 火曜日 です。 \n \n\n".split(" "),
  );
  const prose = fc.array(word, { minLength: 1, maxLength: 60 }).map((words) => words.join(" "));
  const style = fc.constantFrom(
    mark,
    wrap,
    (text) => mark(wrap(text, 30)),
    (text) => wrap(mark(text), 45),
    (text) => text,
  );
  const newWord = fc.constantFrom(
    "kestrel",
    "Kestrel",
    "4711",
    "€7",
    "鷹",
    "ястреб",
    "🦅",
    "new@example.org",
  );
  const edit = fc.record({ at: fc.nat(), word: newWord, around: fc.constantFrom(" ", "\n", "\n> ", "") });
  let folded = 0;
  fc.assert(
    fc.property(
      prose,
      prose,
      style,
      fc.constantFrom(SAID, BLOCK, ""),
      edit,
      (own, reply, quote, heading, { at, word, around }) => {
        // Anywhere but within the heading, which has a name and a date of its own.
        const parts = [own, quote(reply)];
        const [part, offset] = [at % 2, (at >> 1) % (parts[at % 2].length + 1)];
        parts[part] = [parts[part].slice(0, offset), word, parts[part].slice(offset)].join(around);
        const text = `${parts[0]}\n\n${heading}\n${parts[1]}`;
        const folding = findQuotes(text, toKnown([reply], [own]));
        if (folding.quoteStart !== null) folded++;
        expect(stripQuote(text, folding)).toContain(word);
        const entry = { kind: "mail", text, files: [], mail: { from: {}, others: [], ...folding } };
        expect(toSearchText(aMessage(), [entry])).toContain(word);
      },
    ),
    { numRuns: 2_000 },
  );
  expect(folded).toBeGreaterThan(500);
});
