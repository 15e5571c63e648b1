import { fireEvent, render, screen } from "@testing-library/react";
import { expect, test, vi } from "vitest";
import { Offices } from "./offices";

const map = { street: "1 Sample Row", embed: "https://map.test/embed", page: "https://map.test/" };

test("a visitor whose map does not load is told, has the plain link, and can try again", async () => {
  vi.spyOn(globalThis, "fetch").mockRejectedValueOnce(new TypeError()).mockResolvedValue(new Response());
  render(<Offices offices={[{ name: "Leeds", map }]} tags={[]} streets="/streets.svg" />);
  const show = () => screen.getByRole("button", { name: "Show the map" });
  const link = () => screen.getByRole("link", { name: /^Open in OpenStreetMap/ });

  fireEvent.click(show());
  expect(await screen.findByRole("alert")).toHaveTextContent("The map could not be loaded.");
  expect(link()).toHaveAttribute("href", map.page);
  expect(show()).toHaveFocus();

  fireEvent.click(show());
  expect(screen.getByTitle("Map of 1 Sample Row")).toHaveFocus();
  expect(link().parentElement).toHaveTextContent("Map not loading?");
});
