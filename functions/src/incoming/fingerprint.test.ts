import { expect, test, vi } from "vitest";
import { html, multipart, part, plain, readInput, toMail } from "../../../tests/support/mime";
import { readMail } from "./read-mail";

for (const name of ["NAME", "PHONE"]) vi.stubEnv(`LINKLIGHT_SITE_${name}`, "Sample");
vi.stubEnv("LINKLIGHT_SITE_URL", "https://linklight.example");
vi.stubEnv("LINKLIGHT_SITE_EMAIL", "hello@linklight.example");
vi.stubEnv("LINKLIGHT_WEB_API_KEY", "sample-key");
vi.stubEnv("GCLOUD_PROJECT", "demo-linklight");

const MAILS = {
  ...Object.fromEntries(
    [
      "stub-plain",
      "parts-order",
      "html-table",
      "pasted-picture",
      "signature-logos",
      "invite",
      "smime-opaque",
    ].map((name) => [name, readInput(name)]),
  ),
  flowed: toMail(part("text/plain; format=flowed", "Two \r\nracks")),
  "attached mail": toMail(part("message/rfc822", toMail(plain("Inner")))),
  "long text": toMail(plain("Words. ".repeat(30_000))),
  "long HTML": toMail(
    html("<h1>Plans</h1><ul><li><a href='https://example.com/'>One</a></ul>".repeat(2_000)),
  ),
  "deep HTML": toMail(html("<div>".repeat(30_000))),
  "too many parts": toMail(
    multipart("mixed", ...Array(101).fill(plain("One"))),
    "Message-ID: <1@example.com>",
  ),
};

// These came from running that version's code. Never make them anew from today's.
test.each([
  ["stub-plain", "5c185952e00b2d40"],
  ["parts-order", "08058cd34e26e80e"],
  ["html-table", "4a12c312aaeb5564"],
  ["pasted-picture", "09d48e6f7baffb5b"],
  ["signature-logos", "cc7ad7224fce304f"],
  ["invite", "aa79ceb47a6c4692"],
  ["smime-opaque", "f111e91d4a00229e"],
  ["flowed", "5d1c2dd950b54bbb"],
  ["attached mail", "89caf9719b10b20f"],
  ["long text", "cd10f2780d948cbc"],
  ["long HTML", "092dacee63450381"],
  ["deep HTML", "33e3080f4649aeac"],
  ["too many parts", "cbdc1bc154a51359"],
])("%s has the digest that version 0.2.0 gave it", async (name, start) => {
  expect((await readMail(MAILS[name])).facts.digest.slice(0, 16)).toBe(start);
});
