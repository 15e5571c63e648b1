import { expect, test } from "vitest";
import { phoneLinks } from "./phone";

test.each([
  ["+44 (0)20 7946 0123 ext. 12", "tel:+442079460123;ext=12"],
  ["＋１ ２０２ ５５５ ０１４２", "tel:+12025550142"],
  ["Tel: +49 30/123456-0", "tel:+49301234560"],
  ["(202) 555-0142 x7", "tel:2025550142;ext=7"],
  ["020 7946 0123", "tel:02079460123"],
  ["٠٢٠ ٧٩٤٦", "tel:0207946"],
  ["ask for Ana", undefined],
])("%s dials %s", (typed, link) => {
  expect(phoneLinks(typed)?.dial).toBe(link);
});

test("WhatsApp gets the number without its extension", () => {
  expect(phoneLinks("+44 (0)20 7946 0123 ext. 12").whatsApp).toBe("https://wa.me/442079460123");
});
