import fc from "fast-check";
import { expect, test } from "vitest";
import { readHtml } from "./html";

const toText = (html) => readHtml(html, () => false).text;

test.each([
  [
    "no tags, styles or scripts",
    "<head><title>x</title><style>p{color:red}</style></head><h1>Plans</h1><script>alert(1)</script><p>A &amp;\n<b>B</b>s",
    "Plans\n\nA & Bs",
  ],
  [
    "where a link leads, unless it says so itself",
    '<a href="https://example.com/plan">The plan</a>, <a href="http://example.com/">example.com</a>',
    "The plan <https://example.com/plan>, example.com",
  ],
  ["a remote picture's description", '<img src="https://example.com/a.png" alt="Pay now">', "[Pay now]"],
  ["what a gateway adds after the end", "<html><body>Hello</body></html>Scanned", "Hello\nScanned"],
  ["Gmail's lines", "<div>One</div><div>Two<br></div><div><br></div><div>Three</div>", "One\nTwo\n\nThree"],
  [
    "Word's lines",
    "<p class=MsoNormal>One</p><p class=MsoNormal>Two</p><p class=MsoNormal><o:p>&nbsp;</o:p></p><p class=MsoNormal>Three</p>",
    "One\nTwo\n\nThree",
  ],
  [
    "marks on a quote",
    "Yes<blockquote><p>One</p><p>Two</p><blockquote>Three",
    "Yes\n\n> One\n>\n> Two\n>\n> > Three",
  ],
  ["lists", "<ol start=3><li><p>One</p><ul><li>Part</ul><li>Two</ol>", "3. One\n  * Part\n4. Two"],
  ["words under thousands of open tags", `${"<div>".repeat(3_000)}One<div>Two`, "One\nTwo"],
  [
    "which boxes are ticked",
    "<input type=checkbox checked>Wi-Fi<input type=checkbox>Phones",
    "☑ Wi-Fi ☐ Phones",
  ],
  ["preformatted lines", "<pre>port 7\n  down</pre>", "port 7\n  down"],
  [
    "a line for each row, with its empty cells",
    "<table><tr><td><td>May<td>June<tr><td><p>Leeds</p><p>North</p><td>&nbsp;<td>2</table>",
    "| May | June\nLeeds North | | 2",
  ],
  [
    "each value in its column where cells are merged",
    "<table><tr><th colspan=2>Site<th>Ports<tr><td rowspan=2>Leeds<td>A<td>1<tr><td>B<td>2</table>",
    "Site | | Ports\nLeeds | A | 1\n| B | 2",
  ],
  [
    "paragraphs for a layout, and rows for the figures in it",
    "<table><tr><td><td><h1>Invoice</h1><p>Hello</p><td><tr><td><td><table><tr><td>Total<td>40</table><td></table>",
    "Invoice\n\nHello\n\nTotal | 40",
  ],
  [
    "the lines of a signature beside its logo",
    "<table><tr><td><img src=a><td>Ines Costa<br>Buyer</table>",
    "Ines Costa\nBuyer",
  ],
])("the text has %s", (_what, html, text) => {
  expect(toText(html)).toBe(text);
});

test("no word is left out or moved, however the tags are mixed up", () => {
  const names =
    "html head body p div table thead tr td th caption ul ol li dl dt a pre blockquote select option button noscript svg br";
  const tag = fc.tuple(fc.constantFrom("", "/"), fc.constantFrom(...names.split(" ")));
  fc.assert(
    fc.property(fc.array(tag, { maxLength: 40, size: "max" }), (tags) => {
      const html = tags.map(([slash, name], index) => `<${slash}${name}> word${index} `).join("");
      expect(toText(html).match(/word\d+/g) ?? []).toEqual(tags.map((_tag, index) => `word${index}`));
    }),
  );
});
