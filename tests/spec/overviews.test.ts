import { expect } from "vitest";
import { pageAt } from "../support/compile";
import { site, test } from "./shipped-site";

const namesAndPaths = (cards) => cards.map(({ name, path }) => [name, path]);

test("the hero has six slides, each with its highlight and a page to lead to", () => {
  expect(site.home.slides.map(({ topic, highlight }) => [topic, highlight])).toEqual([
    ["SDN and SD-WAN networks", "Expert"],
    ["VoIP communication", "Learn"],
    ["Cloud administration and migration", "Innovate"],
    ["Cybersecurity", "Innovate"],
    ["Next-generation data centers", "Accelerate"],
    ["Structured cabling", "Optimize"],
  ]);
  for (const { heading, highlight, link } of site.home.slides) {
    expect(heading).not.toContain(highlight);
    expect(pageAt(site, link.path)).toBeDefined();
  }
});

test("the trainings carousel starts with seven courses in order", () => {
  expect(namesAndPaths(site.home.trainings.courses)).toEqual([
    ["Network Solutions", "/cources/network"],
    ["Cloud Services", "/cources/cloud"],
    ["Wireless Solutions", "/cources/wireless"],
    ["Cybersecurity Services", "/cources/cybersecurity"],
    ["VoIP and Video Communication Solutions", "/cources/voip"],
    ["Data Center Solutions", "/cources/datacenter"],
    ["Software Development", "/cources/development"],
  ]);
});

test("the services grid has eight cards in order", () => {
  expect(site.home.services.more).toBe("Learn more about our services!");
  expect(namesAndPaths(site.home.services.items)).toEqual([
    ["Database Management", "/software/databasemanagement"],
    ["ICT Consulting", "/software/ictconsulting"],
    ["System Administration", "/network/systemmonitoring"],
    ["Network Design & Management", "/network/networkdesign"],
    ["Security & Penetration Testing", "/network/security"],
    ["Mobile Application Development", "/software/mobile"],
    ["Web Application Development", "/software/webdevelopment"],
    ["Data Science", "/dataSince"],
  ]);
});

test("the About page tells our story, mission and vision", () => {
  const { hero, purposes } = pageAt(site, "/aboutus");
  expect(hero.heading).toBe("Discover Our Story");
  expect(purposes.map(({ title }) => title)).toEqual(["Our Mission", "Our Vision"]);
});

test("Why Choose Us has five specialized services and two benefits", () => {
  const { specialties, benefits } = pageAt(site, "/whychooseus");
  expect(specialties.heading).toBe("Five specialized services.");
  expect(specialties.items).toHaveLength(5);
  expect(benefits.items).toHaveLength(2);
});
