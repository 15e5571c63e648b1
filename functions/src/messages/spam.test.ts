import { expect, test } from "vitest";
import { DEFAULT_SETTINGS, settingsSchema } from "../contract/settings";
import { classifySpam, getSenderRule } from "./spam";

function reasonFor({ honeypot = "", earlierFromAddress = 0, senderRule, hasHadReply = false, ...enquiry }) {
  const signals = { enquiry, honeypot, earlierFromAddress, senderRule, isCustomer: async () => hasHadReply };
  return classifySpam(signals, { links: 5, perAddress: 30 });
}

const links = (count, link = "https://example.com/a ") => link.repeat(count);

test("a honeypot that autofill has filled is given as the reason", async () => {
  expect(await reasonFor({ honeypot: "Ohio" })).toBe("trap");
  expect(await reasonFor({ honeypot: " " })).toBeNull();
});

test.each([
  "https://example.com/a ",
  "HTTP://EXAMPLE.COM\n",
  "www.example.com,",
  "https://www.example.com ",
  "[url=https://example.com]",
  '<a href="https://example.com">',
])("five links like %j pass, and six do not", async (link) => {
  expect(await reasonFor({ description: links(5, link) })).toBeNull();
  expect(await reasonFor({ description: links(6, link) })).toBe("links");
});

test("links count in every field", async () => {
  expect(await reasonFor({ firstName: links(1), company: links(1), description: links(4) })).toBe("links");
});

test("the host names and addresses that an engineer lists are not links", async () => {
  expect(
    await reasonFor({ description: "sw1.example.com 192.0.2.1 noc@example.com ".repeat(10) }),
  ).toBeNull();
});

test("thirty messages from one network pass, and the next is a flood", async () => {
  expect(await reasonFor({ earlierFromAddress: 29 })).toBeNull();
  expect(await reasonFor({ earlierFromAddress: 30 })).toBe("flood");
});

test("a customer is never filtered for links, and a listed sender for no other reason than the list", async () => {
  expect(await reasonFor({ description: links(9), hasHadReply: true })).toBeNull();
  expect(await reasonFor({ description: links(9), honeypot: "Ohio", senderRule: "allowed" })).toBeNull();
  expect(await reasonFor({ hasHadReply: true, senderRule: "blocked" })).toBe("blocked");
});

const lists = settingsSchema.parse({
  ...DEFAULT_SETTINGS,
  blockedSenders: [" @Offers.Example ", "https://www.bücher.example/", "Pest@Partner.example"],
  allowedSenders: ["boss@offers.example", "*@partner.example"],
});

test.each([
  ["ANY@offers.example", "blocked"],
  ["any@mail.offers.example", "blocked"],
  ["any@xn--bcher-kva.example", "blocked"],
  ["pest+again@partner.example", "blocked"],
  ["boss@offers.example", "allowed"],
  ["kim@partner.example", "allowed"],
  ["any@special-offers.example", undefined],
  ["", undefined],
])("by the narrowest rule, %j is %s", (email, senderRule) => {
  expect(getSenderRule(email, lists)).toBe(senderRule);
});
