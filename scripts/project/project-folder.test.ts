import { expect, test } from "vitest";
import { buildRedirects } from "./project-folder";

test.each([
  ["/old", "/old", "/older"],
  ["/old", "/old/", "/old/page"],
  ["/c++ (old)", "/c++%20(old)", "/cc (old)"],
  ["/été", "/%C3%A9t%C3%A9", "/ete"],
])("the former path %s takes in %s, and not %s", (from, asked, other) => {
  const [{ regex, ...redirect }] = buildRedirects([], { paths: ["/new"], redirects: [{ from, to: "/new" }] });
  expect(redirect).toEqual({ destination: "/new", type: 301 });
  expect([asked, other].map((path) => new RegExp(regex).test(path))).toEqual([true, false]);
});

test("a shipped redirect goes with its page, and gives way to a page of the owner's", () => {
  const fixed = [
    { source: "/software", destination: "/services#software" },
    { source: "/voip", destination: "/deleted" },
    { source: "/own", destination: "/services" },
    { regex: "^/own/?$", destination: "/services" },
  ];
  expect(buildRedirects(fixed, { paths: ["/services", "/own"], redirects: [] })).toEqual([fixed[0]]);
});
