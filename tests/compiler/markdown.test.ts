import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { article, compileWith, pageAt, replacing } from "../support/compile";

const linkTo = (href) => `<p><a href="${href}">Sample</a></p>\n`;

const TEXTS = [
  ["<script>alert(1)</script>", "<p>&lt;script&gt;alert(1)&lt;/script&gt;</p>"],
  ["A <img src=x onerror=alert(1)> B", "<p>A &lt;img src=x onerror=alert(1)&gt; B</p>\n"],
  ["A <script> <b/onclick=alert(1) B", "<p>A &lt;script&gt; &lt;b/onclick=alert(1) B</p>\n"],
  ["A <code> <b/onclick=alert(1) B", "<p>A &lt;code&gt; &lt;b/onclick=alert(1) B</p>\n"],
  [
    '<a href="javascript:alert(1)">A</a>',
    "<p>&lt;a href=&quot;javascript:alert(1)&quot;&gt;A&lt;/a&gt;</p>\n",
  ],
  ["A <br> and a lone <sup>", "<p>A &lt;br&gt; and a lone &lt;sup&gt;</p>\n"],
  ["m<sup>2 <b onclick=x></sup>", "<p>m<sup>2 &lt;b onclick=x&gt;</sup></p>\n"],
  ["- <style>p{}</style>", "<ul>\n<li><p>&lt;style&gt;p{}&lt;/style&gt;</p></li>\n</ul>\n"],
  [
    "By **{company}**, not `{company}`",
    "<p>By <strong>&lt;Sample&gt; &amp; Co</strong>, not <code>{company}</code></p>\n",
  ],
  ['[Sample](<https://example.com/"onclick="x>)', linkTo("https://example.com/&quot;onclick=&quot;x")],
  ["[Sample](/cables.html#top)", linkTo("/advanced-structured#top")],
  ["[Sample](/c%C3%A2blage)", linkTo("/advanced-structured")],
  ["[Sample](https://linklight.example/AboutUs/)", linkTo("/aboutus")],
  ["[Sample](tel:{phone})", linkTo("tel:+12025550142")],
  ["[Sample](mailto:{email}?subject=Hello)", linkTo("mailto:hello@linklight.example?subject=Hello")],
];

const { site, publicFile } = await compileWith({
  ...Object.fromEntries(TEXTS.map(([text], index) => [`articles/text-${index}.md`, article(text)])),
  "articles/code.md": article("```js\nconst a = '<b>';\n```\n\n```\n<b>\n```"),
  "articles/headings.md": article("# Costs\n\n#### Détail\n\n# Costs\n\n# *More* on `ip`"),
  "articles/picture.md": article('![Staff of {company} say "hi"](sample.jpg)'),
  "articles/download.md": article("[Sample](</media/Price List.pdf>)"),
  "media/Price List.pdf": "%PDF sample",
  "company.yml": replacing(["name: Linklight", "name: <Sample> & Co"]),
});
const bodyOf = (name) => pageAt(site, `/articles/${name}`).body;

test.each(TEXTS.map((each, index) => [...each, index]))("%s", (_, html, index) => {
  expect(bodyOf(`text-${index}`).blocks).toEqual([{ html }]);
});

test("code is highlighted if it names its language, and escaped either way", () => {
  expect(bodyOf("code").blocks).toEqual([
    {
      language: "JavaScript",
      html: '<span class="hljs-keyword">const</span> a = <span class="hljs-string">&#x27;&lt;b&gt;&#x27;</span>;',
    },
    { language: "Text", html: "&lt;b&gt;" },
  ]);
});

test("headings begin at the second level, skip none, and have ids of their own", () => {
  const { blocks, headings } = bodyOf("headings");
  expect(blocks[0].html.match(/<h\d[^>]*>/g)).toEqual([
    '<h2 id="costs">',
    '<h3 id="detail">',
    '<h2 id="costs-2">',
    '<h2 id="more-on-ip">',
  ]);
  expect(headings.map(({ text }) => text)).toEqual(["Costs", "Costs", "More on ip"]);
});

test("a picture has its size and its alternative text", () => {
  expect(bodyOf("picture").blocks[0].html).toMatch(
    /^<p><img src="\/assets\/[\w-]+\.webp" width="\d+" height="\d+" alt="Staff of &lt;Sample&gt; &amp; Co say &quot;hi&quot;" srcset=/,
  );
});

test("a linked PDF is published", () => {
  const [path] = /\/assets\/price-list-\w+\.pdf/.exec(bodyOf("download").blocks[0].html);
  expect(readFileSync(publicFile(path), "utf8")).toBe("%PDF sample");
});
