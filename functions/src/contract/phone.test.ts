import { expect, test } from "vitest";
import { phoneLinks } from "./phone";

test.each([
  ["+44 (0)20 7946 0123 ext. 12", "tel:+442079460123;ext=12"],
  ["＋１ ２０２ ５５５ ０１４２", "tel:+12025550142"],
  ["Tel: +49 30/123456-0", "tel:+49301234560"],
  ["(202) 555-0142 x7", "tel:2025550142;ext=7"],
  ["020 7946 0123", "tel:02079460123"],
  ["٠٢٠ ٧٩٤٦", "tel:0207946"],
  ["\u202a+44 20\u00a07946\u200b 0123\u202c", "tel:+442079460123"],
  ["\u200e(+44) 20\u20117946\u20110123", "tel:+442079460123"],
  ["020 7946 0123 (office) / 07700 900123 (mobile)", "tel:02079460123"],
  ["020 7946 0123/07700 900123", "tel:02079460123"],
  ["020 7946 0123 after 5", "tel:02079460123"],
  ["020 7946 0123 07700 900123", undefined],
  ["4.47901E+11", undefined],
  ["ask for Ana", undefined],
])("%s dials %s", (typed, link) => {
  expect(phoneLinks(typed)?.dial).toBe(link);
});

test("WhatsApp gets the number without its extension", () => {
  expect(phoneLinks("+44 (0)20 7946 0123 ext. 12").whatsApp).toBe("https://wa.me/442079460123");
});
