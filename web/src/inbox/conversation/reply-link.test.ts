import { expect, test } from "vitest";
import { aMessage } from "../../../../tests/support/a-message";
import { mailto, replyLink } from "./reply-link";

const draftFor = (fields, quote = "") =>
  Object.fromEntries(new URL(replyLink(aMessage(fields), quote)).searchParams);

test.each([
  ["sean.o'neil+wan@example.com", "mailto:sean.o'neil%2Bwan@example.com"],
  ["r&d?cc=100%#1@example.com", "mailto:r%26d%3Fcc%3D100%25%231@example.com"],
  ["zoë@example.com", "mailto:zo%C3%AB@example.com"],
])("%s is kept whole", (email, link) => {
  expect(mailto(email)).toBe(link);
  expect(replyLink(aMessage({ email }), "").split("?")[0]).toBe(link);
});

test("a reply names the topic and the reference, and holds the quote", () => {
  expect(draftFor({ topic: "VoIP & Video" }, "> Two + two\n> <b>Three</b>")).toEqual({
    subject: "Re: VoIP & Video (7KQ2-M9XD)",
    body: "\r\n\r\n> Two + two\r\n> <b>Three</b>",
  });
});

test("a message with no topic is answered as an enquiry", () => {
  expect(draftFor({ topic: null }).subject).toBe("Re: Your enquiry (7KQ2-M9XD)");
});

test("the visitor's words add no header to the reply", () => {
  expect(draftFor({ topic: "Hi\nBcc: x@example.net" }, "> &bcc=x@example.net")).toEqual({
    subject: "Re: Hi Bcc: x@example.net (7KQ2-M9XD)",
    body: expect.stringContaining("> &bcc=x@example.net"),
  });
});

test.each(["x", "李", "🙂"])("a long run of %s is cut between characters to fit a link", (character) => {
  const quote = `> ${character.repeat(5_000)}`;
  expect(replyLink(aMessage(), quote).length).toBeLessThan(2_000);
  expect(draftFor({}, quote).body).toMatch(new RegExp(`> ${character}{100,} \\[…\\]$`, "u"));
});
