import { paths } from "~/content/paths";
import type { InformationPage, Intro, ServicePage } from "~/content/types";

interface Directory extends InformationPage {
  heading: string;
  groups: { group: ServicePage["group"]; lead: string }[];
  closing: Intro;
}

export const directory: Directory = {
  path: paths.services,
  title: "Services and Solutions",
  description:
    "Every service in one place: network, cloud, wireless, voice and data center projects, managed IT and support, software, data and security.",
  hero: {
    heading: "From the cable to the code.",
    lead: "Projects with a handover date, services that carry on after it, and the software and security on top.",
  },
  heading: "Everything we do",
  groups: [
    { group: "solutions", lead: "Systems that we design, build, test and hand over." },
    { group: "services", lead: "Engineers for a day, a project or every night of the year." },
    { group: "software", lead: "Applications, the databases under them and the decisions around them." },
    { group: "network", lead: "Keeping what you already run healthy, patched and hard to get into." },
  ],
  closing: {
    heading: "Not sure which one you need?",
    lead: "Describe the problem in your own words. Working out which service it belongs to is our job.",
  },
};
