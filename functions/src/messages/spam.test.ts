import { expect, test } from "vitest";
import { DEFAULT_SETTINGS, settingsSchema } from "../contract/settings";
import { getSenderRule } from "./spam";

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
