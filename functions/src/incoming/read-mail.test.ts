import { expect, test, vi } from "vitest";
import { aMail, rawMail } from "../../../tests/support/a-mail";
import { readMail } from "./read-mail";

for (const name of ["NAME", "PHONE"]) vi.stubEnv(`LINKLIGHT_SITE_${name}`, "Sample");
vi.stubEnv("LINKLIGHT_SITE_URL", "https://linklight.example");
vi.stubEnv("LINKLIGHT_SITE_EMAIL", "hello@linklight.example");
vi.stubEnv("LINKLIGHT_WEB_API_KEY", "sample-key");
vi.stubEnv("GCLOUD_PROJECT", "demo-linklight");

const read = async (mail) => readMail(await mail);
const namesIn = ({ uploads }) => uploads.map(({ name }) => name);

test.each([
  ["windows-1252", "Gr\xfc\xdfe, 20 \x80", "Grüße, 20 €"],
  ["ISO-2022-JP", "\x1b$B$3$s$K$A$O\x1b(B", "こんにちは"],
])("%s is readable", async (charset, body, text) => {
  const mail = await read(rawMail([`Content-Type: text/plain; charset=${charset}`], body));
  expect(mail).toMatchObject({ text, uploads: [], facts: { problem: null } });
});

test.each(["Gr\xfc\xdfe", "\x1b$B$3$s\x1b(B"])("%j with no charset comes with the original", async (body) => {
  const raw = rawMail([], body);
  expect(await read(raw)).toMatchObject({ uploads: [{ content: raw }], facts: { problem: "garbled" } });
});

test("a delivery report that a person passes on is that person's mail, with its files", async () => {
  const status = {
    content: "Action: failed",
    contentType: "message/delivery-status",
    filename: "details.txt",
  };
  const mail = await read(aMail({ attachments: [status, { content: "%PDF", filename: "contract.pdf" }] }));
  expect([mail.facts.origin, namesIn(mail)]).toEqual(["person", ["details.txt", "contract.pdf"]]);
});

test("text past 200,000 characters is kept whole as a file", async () => {
  const text = `${"x".repeat(200_000)} and the end`;
  const mail = await read(aMail({ text }));
  expect([mail.text.length, mail.facts.problem, String(mail.uploads[0].content).trim()]).toEqual([
    200_000,
    "textCut",
    text,
  ]);
});

test.each([
  [99, null],
  [100, "tooManyParts"],
])("a text and %i files give the problem %s", async (length, problem) => {
  const attachments = Array.from({ length }, () => ({ filename: "a.bin", content: "a" }));
  expect((await read(aMail({ attachments }))).facts).toMatchObject({ problem, subject: "Two racks" });
});

test("a mail past 30 MB is named by its headers", async () => {
  const mail = await readMail(Buffer.concat([await aMail(), Buffer.alloc(30_000_000, "a")]));
  expect(mail).toMatchObject({ text: "", uploads: [], facts: { problem: "tooLarge", subject: "Two racks" } });
});

test("a name or a subject cannot hold a line break or turn the text around", async () => {
  const { facts } = await read(rawMail(["Subject: =?utf-8?q?a=0D=0ABcc:_x=E2=80=AEb?="], "Hello"));
  expect(facts.subject).toBe("a Bcc: x b");
});

test("a mail with our mark is known as our own", async () => {
  const isOwn = async (mark) => (await read(aMail({ headers: { "X-Site-Mail": mark } }))).isOwn;
  expect([await isOwn("mail@linklight.example"), await isOwn("mail@other.example")]).toEqual([true, false]);
});
