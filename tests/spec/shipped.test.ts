import { expect } from "vitest";
import { fingerprint, SHIPPED } from "./shipped";
import { site, test } from "./shipped-site";

test("shipped.sha256 is that of the content", () => expect(fingerprint()).toBe(SHIPPED));

test("it ships four articles by the company, only sample dates, and nobody's name or words", () => {
  expect(site.articles.map(({ author }) => author)).toEqual([undefined, undefined, undefined, undefined]);
  expect(site.courses.flatMap(({ dates }) => dates.items).filter(({ sample }) => !sample)).toEqual([]);
  expect(site.pages.flatMap(({ team, testimonials }) => [...team, ...testimonials])).toEqual([]);
});
