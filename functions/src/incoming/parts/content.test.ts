import { describe, expect, test } from "vitest";
import {
  binary,
  gif,
  GIF,
  html,
  multipart,
  part,
  plain,
  readInput,
  toMail,
} from "../../../../tests/support/mime";
import { needsFrame } from "../../contract/mail-parts";
import { readContent } from "./content";

async function read(mail, options) {
  const content = await readContent(typeof mail === "string" ? toMail(mail) : mail, options);
  return {
    ...content,
    files: content.uploads.map(({ name }) => name),
    source: content.html?.upload.content.toString(),
    pictures: content.html?.pictures.map(({ sources }) => sources.join()),
  };
}

const PDF = binary("application/pdf", "%PDF", "Content-Disposition: inline; filename=plan.pdf");
const ORIGINAL = "Original mail.eml";

test.each([
  [
    "stub-plain",
    { text: expect.stringMatching(/^We invite you to tender for 14 schools.*\n\n.*\nThis message needs/) },
  ],
  [
    "parts-order",
    { text: expect.stringMatching(/^We need a quote for backups\.\n\nExample Ltd is registered/) },
  ],
  ["html-table", { text: "Please quote:\n\nSite | Switches | Access points\nLeeds | | 12\nYork | 4 |" }],
  ["pasted-picture", { text: "This is what we see:\n\nWhat does it mean?", pictures: [expect.any(String)] }],
  [
    "signature-logos",
    {
      text: "The plan is attached.\n\nKind regards\nInes",
      pictures: [1, 2, 3, 4].map((number) => `cid:image00${number}.png@01DC`),
      files: ["floor-plan.pdf"],
    },
  ],
  [
    "invite",
    {
      text: "Invitation: Site survey\nWhen: 2027-01-12 09:30 to 10:30 (UTC)\nWhere: 4 Wharf Road",
      invitation: { title: "Site survey", start: "2027-01-12T09:30:00.000Z", place: "4 Wharf Road" },
      files: ["Invitation.ics"],
    },
  ],
  ["smime-opaque", { text: "We order the firewall as quoted.", files: [ORIGINAL] }],
])("%s.eml is read whole", async (name, expected) => {
  expect(await read(readInput(name))).toMatchObject({ files: [], problem: null, ...expected });
});

describe("parts", () => {
  test("come in their order however they are nested, in the text and in the HTML", async () => {
    const versions = multipart("alternative", plain("Two"), html("<p>Two</p>"));
    const mail = await read(
      multipart(
        "mixed",
        plain("One <b>"),
        multipart("mixed", versions, PDF, html("<i>Three</i>")),
        "\r\nFour",
      ),
    );
    expect(mail).toMatchObject({ text: "One <b>\n\nTwo\n\nThree\n\nFour", files: ["plan.pdf"] });
    expect(mail.source).toMatch(/One &lt;b&gt;.*<p>Two<\/p>.*<i>Three<\/i>.*Four/s);
  });

  test.each([
    [
      "agree",
      "*Yes*, please [cid:a]\n> When?",
      "<b>Yes</b>, please<blockquote>When?</blockquote>",
      "*Yes*, please\n> When?",
    ],
    [
      "have a stub for HTML",
      "We order 14 switches.",
      "<p>Open in a browser</p>",
      "Open in a browser\n\n[Another version of this mail says:]\nWe order 14 switches.",
    ],
    [
      "differ in a figure",
      "Hello\n\nWe need\n4.",
      "Hello<br>We need 40.",
      "Hello\nWe need 40.\n\n[Another version of this mail says:]\nWe need\n4.",
    ],
    [
      "differ in stand-ins alone",
      "1. Call<tel:555>\n[image: logo.png]\n[Our logo]",
      '<font color=red>Call</font><img alt="Our logo">',
      "Call",
    ],
    ["run words together", "HelloWe need 4", "<div>Hello</div><div>We need 4</div>", "Hello\nWe need 4"],
    ["run lines together", "Hello,We need 4", "Hello,<br>We need 4", "Hello,\nWe need 4"],
    [
      "break Japanese at another place",
      "見積もりを\nお願いします",
      "<font color=red>見積もりをお願いします</font>",
      "見積もりをお願いします",
    ],
  ])("that are versions of each other and %s lose no word", async (_how, text, source, expected) => {
    expect((await read(multipart("alternative", plain(text), html(source)))).text).toBe(expected);
  });

  test("words that only the plain version has are in the HTML too", async () => {
    const mail = await read(
      multipart("alternative", plain("Hello\nCall me"), html("<font color=red>Hello</font>")),
    );
    expect(mail.source).toMatch(/Hello.*Call me/s);
  });

  test.each([
    ["format=flowed", "Two \r\nracks\r\n> one \r\n> line", "Two racks\n> one line"],
    ["format=flowed; delsp=yes", "Switch \r\nes", "Switches"],
  ])("in %s are joined", async (parameters, body, text) => {
    expect((await read(part(`text/plain; ${parameters}`, body))).text).toBe(text);
  });

  test("in HTML may name their charset themselves", async () => {
    const source = Buffer.from('<meta charset="windows-1252">Gr\xfc\xdfe', "latin1");
    expect(await read(binary("text/html", source))).toMatchObject({ text: "Grüße", problem: null });
  });

  test("that are sent as files stay files, whatever their type", async () => {
    const named = (type, name) => part(type, "Words", `Content-Disposition: attachment; filename=${name}`);
    const parts = [
      named("text/plain", "a.txt"),
      named("text/html", "b.html"),
      part("application/octet-stream; name=c.txt", "c"),
    ];
    expect(await read(multipart("mixed", plain("Hello"), ...parts, part("text/csv", "a,b")))).toMatchObject({
      text: "Hello",
      files: ["a.txt", "b.html", "c.txt", "attachment.csv"],
    });
  });

  test.each(["text", "text/plain charset=utf-8", "text/enriched"])("of the type %s show", async (type) => {
    expect(await read(part(type, "Two racks"))).toMatchObject({ text: "Two racks", files: [] });
  });

  test("that have a name and are sent inline show, and are files", async () => {
    const mail = multipart("mixed", plain("See"), part("text/plain; name=log.txt", "Port 7 down"));
    expect(await read(mail)).toMatchObject({ text: "See\n\nPort 7 down", files: ["log.txt"] });
  });

  test("an attached mail is shown, and is a file", async () => {
    const inner = toMail(multipart("mixed", html("<p>Inner</p>"), PDF));
    expect(await read(multipart("mixed", plain("Outer"), part("message/rfc822", inner)))).toMatchObject({
      text: "Outer\n\n---------- Attached mail ----------\nFrom: Ines Costa <ines@example.com>\nSubject: Two racks\n\nInner",
      files: ["Attached mail.eml"],
    });
  });

  test.each([
    ["X-Site-Mail: mail@linklight.example", []],
    ["X-Mailer: A mail program", ["Attached mail.eml"]],
  ])("a report shows its status, and of a returned mail with %s keeps %j", async (header, files) => {
    const returned = part("message/rfc822", toMail(plain("Our words"), header));
    const report = multipart(
      "report",
      plain("Failed."),
      part("message/delivery-status", "Status: 5.1.1"),
      returned,
    );
    expect(await read(report, { isReport: true })).toMatchObject({ text: "Failed.\n\nStatus: 5.1.1", files });
  });
});

describe("a picture", () => {
  test.each([
    ["cid:Logo%40example", "Content-ID: <logo@example>"],
    ["https://example.com/logo.gif?a&b", "Content-Location: https://example.com/logo.gif?a&b"],
  ])("that the HTML names as %s shows in place", async (source, header) => {
    const mail = multipart("related", html(`<img src="${source.replace("&", "&amp;")}">`), gif(header));
    expect(await read(mail)).toMatchObject({ pictures: [source], files: [] });
  });

  test.each([
    ["the HTML never uses", "<p>Hello</p>", gif("Content-ID: <a>")],
    ["only a comment names", 'Hello<!-- <img src="cid:a"> -->', gif("Content-ID: <a>")],
    ["no browser shows", 'Hello<img src="cid:a">', binary("image/tiff", "II*", "Content-ID: <a>")],
  ])("that %s is a file", async (_which, source, picture) => {
    expect(await read(multipart("related", html(source), picture))).toMatchObject({
      pictures: [],
      files: [expect.any(String)],
    });
  });

  test("between two texts shows there, and one after the last is a file", async () => {
    const mail = await read(multipart("mixed", plain("Before"), gif(), plain("After"), gif()));
    expect(mail).toMatchObject({ text: "Before\n\nAfter", files: ["attachment.gif"] });
    expect(mail.source).toMatch(new RegExp(`Before.*<img src="${mail.pictures[0]}".*After`, "s"));
  });

  test("that is pasted in may be larger than any HTML, and cuts no word off", async () => {
    const bytes = Buffer.concat([GIF, Buffer.alloc(3_000_000)]);
    const mail = await read(html(`<img src="data:image/gif;base64,${bytes.toString("base64")}">The end`));
    expect(mail).toMatchObject({ text: "The end", problem: null, files: [] });
    expect(mail.html.pictures[0].content.equals(bytes)).toBe(true);
  });
});

describe("a frame", () => {
  const LOGO = '<img src="cid:a">';
  const quote = (inside) => `<div>Sam wrote:</div><blockquote>When?${inside}</blockquote>`;

  test.each([
    [false, "plain HTML", `<div style="color: rgb(33,33,33); background: #fff"><b>Yes</b></div>${quote("")}`],
    [false, "a blue link", `Yes <a href="#a"><span style="color:#0563c1">site</span></a>${quote("")}`],
    [false, "a tracking pixel", `Yes<img src="https://example.com/a" width="1">${quote("")}`],
    [false, "a table and a logo in the quote", `Yes${quote(`<table><td>A<td>B</table>${LOGO}`)}`],
    [true, "a table", `<table><td>A<td>B</table>${quote("")}`],
    [true, "red words", `<span style="COLOR:#c00">No</span>${quote("")}`],
    [
      true,
      "words that a style sheet colours",
      `<style>p.no { color: red }</style><p class="no">No</p>${quote("")}`,
    ],
    [true, "struck-out words", `<s>14</s> 12${quote("")}`],
    [true, "a picture just above the quote", `Yes${LOGO}${quote("")}`],
    [true, "a picture and no word above the quote", `${LOGO}${quote("")}`],
    [true, "a picture just below the quote", `Yes${quote("")}${LOGO}`],
  ])("is needed (%s) for %s", async (isNeeded, _what, source) => {
    const mail = await read(multipart("related", html(source), gif("Content-ID: <a>")));
    const folded = { start: mail.text.indexOf("Sam wrote:"), end: mail.text.length };
    expect(needsFrame({ html: mail.html.upload, rich: mail.html.rich }, [folded])).toBe(isNeeded);
  });
});

/** A winmail.dat with these attributes, each an id and its bytes. */
function aWinmail(...attributes) {
  const toNumber = (value) => Buffer.from(Uint32Array.of(value).buffer);
  const written = attributes.flatMap(([id, bytes]) => [
    Buffer.of(1),
    toNumber(id),
    toNumber(bytes.length),
    bytes,
    Buffer.alloc(2),
  ]);
  return binary(
    "application/ms-tnef; name=winmail.dat",
    Buffer.concat([toNumber(0x223e9f78), Buffer.alloc(2), ...written]),
  );
}

/** A list of one property, whose value fills whole words of four bytes. */
const aProperty = (tag, value) =>
  Buffer.concat([Buffer.from(Uint32Array.of(1, tag, 1, value.length).buffer), value]);

describe("a packed mail", () => {
  test("in winmail.dat gives its HTML, and its files under their long names", async () => {
    const winmail = aWinmail(
      [0x69003, aProperty(0x10130102, Buffer.from("<s>Hello</s>"))],
      [0x69002, Buffer.alloc(14)],
      [0x18010, Buffer.from("GROSSE~1.PDF\0")],
      [0x6800f, Buffer.from("%PDF")],
      [0x69005, aProperty(0x3707001f, Buffer.from("Größe.pdf\0", "utf16le"))],
    );
    const mail = await read(multipart("mixed", plain("Hello"), winmail));
    expect(mail).toMatchObject({
      text: "Hello",
      source: "\ufeff<s>Hello</s>",
      files: ["Größe.pdf", ORIGINAL],
    });
    expect(String(mail.uploads[0].content)).toBe("%PDF");
  });

  const enveloped = Buffer.from("308006092a864886f70d010703a080", "hex");

  test.each([
    [
      "a winmail.dat that cannot be opened",
      multipart("mixed", plain("Hello"), aWinmail([0x69002, Buffer.alloc(14)])),
      { text: "Hello", files: ["winmail.dat"], problem: null },
    ],
    [
      "a signature beside the text",
      multipart("signed", plain("Hello"), binary("application/pkcs7-signature; name=smime.p7s", "0")),
      { text: "Hello", files: ["smime.p7s"], problem: null },
    ],
    [
      "a signed document",
      multipart("mixed", plain("Hello"), binary("application/pkcs7-mime; name=a.pdf.p7m", "0")),
      { files: ["a.pdf.p7m"], problem: null },
    ],
    [
      "damaged S/MIME",
      binary("application/pkcs7-mime; name=smime.p7m", "0"),
      { files: ["smime.p7m", ORIGINAL], problem: "partUnreadable" },
    ],
    [
      "encrypted S/MIME",
      binary("application/x-pkcs7-mime", enveloped),
      { files: [ORIGINAL], problem: "encrypted" },
    ],
    [
      "PGP",
      multipart(
        "encrypted",
        part("application/pgp-encrypted", "Version: 1"),
        part("application/octet-stream", "x"),
      ),
      { files: [ORIGINAL], problem: "encrypted" },
    ],
  ])("with %s loses nothing", async (_what, mail, expected) => {
    expect(await read(mail)).toMatchObject(expected);
  });
});

test.each([
  ["a boundary that never comes", part("multipart/mixed; boundary=lost", "Hello"), "partUnreadable"],
  [
    "HTML that is nested too deeply",
    multipart("alternative", plain("Hello"), html(`${"<div>".repeat(10_001)}Hello`)),
    "partUnreadable",
  ],
  ["too much HTML", multipart("related", html(`Hello<!--${" ".repeat(3_000_000)}-->`)), "textCut"],
])("a mail with %s shows what it can, says so, and keeps the original", async (_what, root, problem) => {
  const mail = await read(root);
  expect(mail).toMatchObject({ text: "Hello", problem, files: [ORIGINAL], html: undefined });
  expect(mail.uploads[0].content.equals(toMail(root))).toBe(true);
});

test.each([
  ["<title>", "<head><title></head><p>Two racks</p>"],
  ["<title/>", "<head><TITLE/><style>p{margin:1px}</style></head><p>Two racks</p>"],
  ["<style>", "<style>p{margin:1px}<p>Two racks</p>"],
  ["<script>", "<script>start()<p>Two racks</p>"],
  ["comment", "<p>Two <!-- <b>racks</b><!--"],
])("the words after an unclosed %s show, and the original is kept", async (_name, source) => {
  const content = await read(html(source));
  expect(content).toMatchObject({ text: "Two racks", problem: "partUnreadable", files: [ORIGINAL] });
  expect(content.source).not.toMatch(/<title|<script|<!--|<style>[^<]*<p/i);
});

test.each([
  "<style><!-- p{margin:1px}</style><p>Two racks</p>",
  "<!-- <title> --><p>Two racks</p>",
  "<!--[if !mso]><!--><p>Two racks</p><!--<![endif]-->",
])("nothing is unclosed in %s", async (source) => {
  expect(await read(html(source))).toMatchObject({ text: "Two racks", problem: null, files: [] });
});

test("a picture whose source is too large to store with the message stays a file", async () => {
  const source = `cid:logo${"\u3000".repeat(200)}`;
  const mail = multipart("related", html(`<p>Two racks<img src="${source}">`), gif("Content-ID: <logo>"));
  expect(await read(mail)).toMatchObject({ pictures: [], files: ["attachment.gif"] });
});
