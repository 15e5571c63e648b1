import { screen } from "@testing-library/react";
import { useLocation } from "react-router-dom";
import { expect, test } from "vitest";
import { openPage } from "../../../tests/components/page";
import { NotFound } from "./not-found";

const notFound = (
  <NotFound
    title="Not found"
    hero={{ heading: "No route to this page." }}
    exits={[]}
    pages={[
      { name: "Wireless Solutions", path: "/cources/wireless" },
      { name: "About Us", path: "/aboutus" },
    ]}
    groups={[{ id: "software", path: "/services#software" }]}
  />
);

test("a misspelt address is offered the page that was meant", () => {
  openPage("/courses/wireless", notFound);
  const link = screen.getByRole("link", { name: "Did you mean Wireless Solutions?" });
  expect(link).toHaveAttribute("href", "/cources/wireless");
  expect(location.pathname).toBe("/courses/wireless");
});

test("an address that is like no page gets no guess", () => {
  openPage("/zzz/qqq", notFound);
  expect(screen.getByRole("status")).toBeEmptyDOMElement();
});

test.each([
  ["/about-us?a=b#c", "/aboutus?a=b#c"],
  ["/Software?a=b", "/services?a=b#software"],
])("%s, wrong only in case or punctuation, leads on to %s", (typed, meant) => {
  // The router shows this page at no other address.
  const AtTyped = () => useLocation().pathname === typed.split("?")[0] && notFound;
  openPage(typed, <AtTyped />);
  expect(location.href).toBe(location.origin + meant);
});
