import { expect, test } from "vitest";
import { foldQuote } from "./fold-html";

const QUOTE =
  "On Monday, Sam <sam@example.com> wrote:\n> Would Tuesday suit? See the plan <https://example.com/plan>.";
const HEADING =
  '<div>On Monday, Sam &lt;<a href="mailto:sam@example.com">sam@example.com</a>&gt; wrote:</div>';
const quoted = (inside = "") =>
  `<div>${HEADING}<blockquote>Would <b>T</b>uesday suit?${inside} See <a>the plan</a>.</blockquote></div>`;

function fold(html, before, quote = QUOTE) {
  const { body } = new DOMParser().parseFromString(html, "text/html");
  return foldQuote(body, before + quote, before.length, (url) => url.includes("new"))?.innerHTML;
}

test("a trailing quote is folded with its heading, and with the rule and the empty lines above it", () => {
  expect(fold(`<p>Tuesday</p><br><hr>${quoted()}`, "Tuesday\n\n")).toBe("<p>Tuesday</p>");
});

test("the empty cells of a table above the quote stay", () => {
  const table = "<table><tbody><tr><td>York</td><td></td></tr></tbody></table>";
  expect(fold(table + quoted(), "York |\n")).toBe(table);
});

test.each([
  ["a word inside the quote", `<p>Yes</p>${quoted("<i>No, Friday</i>")}`],
  ["one of the quote's own words as an answer", `<p>Yes</p>${quoted("<i>Tuesday</i>")}`],
  ["an emoji inside the quote", `<p>Yes</p>${quoted("<i>👍</i>")}`],
  ["words after the quote", `<p>Yes</p>${quoted()}<p>One more thing</p>`],
  ["no quote", "<p>Yes</p><p>Tuesday</p>"],
])("nothing is folded if the HTML, unlike the text, has %s", (_, html) => {
  expect(fold(html, "Yes\n")).toBeUndefined();
});

test("new words stay even if the quote starts with the same", () => {
  expect(fold("<p>On Monday</p>", "On Monday\n")).toBeUndefined();
});

test("of the pictures inside the quote, a new one stays", () => {
  const html = `<p>Yes</p>${quoted('<img src="blob:old"><img src="blob:new">')}`;
  expect(fold(html, "Yes\n")).toBe('<p>Yes</p><p><img src="blob:new"></p>');
});
