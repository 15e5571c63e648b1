import { expect, test } from "vitest";
import { courseCards } from "./course-cards";
import { featuredServices } from "./featured-services";
import { pageAt } from "./page-links";
import { about } from "./pages/about";
import { heroSlides } from "./pages/hero-slides";
import { whyChooseUs } from "./pages/why-choose-us";
import { purposes } from "./purpose";

const namesAndPaths = (cards) => cards.map(({ name, path }) => [name, path]);

test("the hero has six slides, each with its highlight and a page to lead to", () => {
  expect(heroSlides.map(({ topic, highlight }) => [topic, highlight])).toEqual([
    ["SDN and SD-WAN networks", "Expert"],
    ["VoIP communication", "Learn"],
    ["Cloud administration and migration", "Innovate"],
    ["Cybersecurity", "Innovate"],
    ["Next-generation data centers", "Accelerate"],
    ["Structured cabling", "Optimize"],
  ]);
  for (const { heading, highlight, link } of heroSlides) {
    expect(heading).not.toContain(highlight);
    expect(() => pageAt(link.path)).not.toThrow();
  }
});

test("the trainings carousel starts with seven courses in order", () => {
  expect(namesAndPaths(courseCards.slice(0, 7))).toEqual([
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
  expect(featuredServices.more).toBe("Learn more about our services!");
  expect(namesAndPaths(featuredServices.items)).toEqual([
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
  expect(about.hero.heading).toBe("Discover Our Story");
  expect(purposes.map(({ title }) => title)).toEqual(["Our Mission", "Our Vision"]);
});

test("Why Choose Us has five specialized services and two benefits", () => {
  expect(whyChooseUs.specialties.paths.map(pageAt)).toHaveLength(5);
  expect(whyChooseUs.benefits.items).toHaveLength(2);
});
