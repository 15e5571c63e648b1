import { expect, test } from "vitest";
import { settingsSchema } from "../contract/settings";
import { classifySpam, getSenderRule } from "./spam";

async function reasonFor({ trap = "", earlierFromAddress = 0, standing, hasHadReply = false, ...enquiry }) {
  const signs = { enquiry, trap, earlierFromAddress, standing, isCustomer: async () => hasHadReply };
  const verdict = await classifySpam(signs, { links: 5, perAddress: 30 });
  return verdict?.spamDetail ?? verdict?.spamReason ?? null;
}

const links = (count, link = "https://example.com/a ") => link.repeat(count);

test("a trap field that autofill has filled is given as the reason", async () => {
  expect(await reasonFor({ trap: "Ohio" })).toBe("trap");
  expect(await reasonFor({ trap: " " })).toBeNull();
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
  expect(await reasonFor({ description: links(9), trap: "Ohio", standing: "allowed" })).toBeNull();
  expect(await reasonFor({ hasHadReply: true, standing: "blocked" })).toBe("blocked");
});

const lists = settingsSchema.parse({
  recipients: [],
  sendsReceipts: false,
  retentionDays: null,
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
])("by the narrowest rule, %j is %s", (email, standing) => {
  expect(getSenderRule(email, lists)).toBe(standing);
});
