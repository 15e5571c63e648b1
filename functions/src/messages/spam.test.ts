import { expect, test } from "vitest";
import { spamReasonFor } from "./spam";

const reasonFor = ({ trap = "", earlierFromAddress = 0, ...enquiry }) =>
  spamReasonFor({ enquiry, trap, earlierFromAddress }, { links: 5, perAddress: 30 });

const links = (count, link = "https://example.com/a ") => link.repeat(count);

test("a trap field that autofill has filled is given as the reason", () => {
  expect(reasonFor({ trap: "Ohio" })).toBe("trap");
  expect(reasonFor({ trap: " " })).toBeNull();
});

test.each([
  "https://example.com/a ",
  "HTTP://EXAMPLE.COM\n",
  "www.example.com,",
  "https://www.example.com ",
  "[url=https://example.com]",
  '<a href="https://example.com">',
])("five links like %j pass, and six do not", (link) => {
  expect(reasonFor({ description: links(5, link) })).toBeNull();
  expect(reasonFor({ description: links(6, link) })).toBe("links");
});

test("links count in every field", () => {
  expect(reasonFor({ firstName: links(1), company: links(1), description: links(4) })).toBe("links");
});

test("the host names and addresses that an engineer lists are not links", () => {
  expect(reasonFor({ description: "sw1.example.com 192.0.2.1 noc@example.com ".repeat(10) })).toBeNull();
});

test("thirty messages from one network pass, and the next is a flood", () => {
  expect(reasonFor({ earlierFromAddress: 29 })).toBeNull();
  expect(reasonFor({ earlierFromAddress: 30 })).toBe("flood");
});
