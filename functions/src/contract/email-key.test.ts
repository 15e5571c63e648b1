import { expect, test } from "vitest";
import { toEmailKey } from "./email-key";

test("an accented domain has the same key however long the process has run", () => {
  const keys = new Set(Array.from({ length: 50_000 }, () => toEmailKey("Ines@Müller.example")));
  expect([...keys]).toEqual(["ines@xn--mller-kva.example"]);
});
