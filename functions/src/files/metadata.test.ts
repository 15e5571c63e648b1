import { expect, test } from "vitest";
import { detectContentType, uniqueFileName } from "./metadata";

test.each([
  ["Größe 計画.pdf", "Größe 計画.pdf"],
  ["", "attachment"],
  ["..", "attachment"],
  ["../../etc/passwd", "_.._etc_passwd"],
  ["C:\\plans\\a.pdf", "C__plans_a.pdf"],
  ['a"\r\nSet-Cookie: b.txt', "a___Set-Cookie_ b.txt"],
  ["invoice\u202efdp.exe", "invoicefdp.exe"],
  ["CON.txt", "_CON.txt"],
  [`${"a".repeat(300)}.pdf`, `${"a".repeat(100)}.pdf`],
])("%j is saved as %j", (given, name) => {
  expect(uniqueFileName(given, [])).toBe(name);
});

test("a name that is taken, in any case, gets a number", () => {
  expect(uniqueFileName("scan.pdf", ["SCAN.pdf", "scan (2).pdf"])).toBe("scan (3).pdf");
});

test.each([
  ["89504e470d0a1a0a", "text/plain", "image/png"],
  ["ffd8ffe0", "", "image/jpeg"],
  ["524946460000000057454250", "", "image/webp"],
  ["474946383961", "", "image/gif"],
  ["3c7376673e", "image/png", "application/octet-stream"],
  ["25504446", "Application/PDF; x=y", "application/pdf"],
  ["00", "text/plain\r\nX: y", "application/octet-stream"],
])("the bytes %s that claim to be %j are %s", (hex, claimed, type) => {
  expect(detectContentType(Buffer.from(hex, "hex"), claimed)).toBe(type);
});
