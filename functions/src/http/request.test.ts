import { expect, test } from "vitest";
import { parseForwardedFor } from "./request";

test.each([
  ["through Hosting", "203.0.113.7, 192.0.2.1"],
  ["through Hosting, after an entry of their own making", "198.51.100.9,203.0.113.7,192.0.2.1"],
  ["directly", " 203.0.113.7 "],
  ["over a dual-stack socket", "::ffff:203.0.113.7"],
])("a visitor is recognised when they come %s", (_way, forwardedFor) => {
  expect(parseForwardedFor(forwardedFor)).toBe("203.0.113.7");
});

test("an IPv6 /64 is one network however it is spelled, and the next /64 is another", () => {
  const network = parseForwardedFor("2001:db8:0:1::1");
  expect(parseForwardedFor("2001:0DB8:0000:0001:ffff:ffff:ffff:ffff, 192.0.2.1")).toBe(network);
  expect(parseForwardedFor("2001:db8:0:2::1")).not.toBe(network);
});

test.each([undefined, "", ",", "anything", "203.0.113.999, 192.0.2.1"])(
  "%j gets no allowance of its own",
  (forwardedFor) => expect(parseForwardedFor(forwardedFor)).toBe("unknown"),
);
