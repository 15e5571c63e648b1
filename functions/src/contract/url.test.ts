import { expect, test } from "vitest";
import { parseUrl } from "./url";

test("an accented host is read however long the process has run", () => {
  const hosts = new Set(Array.from({ length: 100_000 }, () => parseUrl("https://müller.example")?.host));
  expect([...hosts]).toEqual(["xn--mller-kva.example"]);
});
