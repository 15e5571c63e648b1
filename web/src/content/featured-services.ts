import type { IconNode } from "lucide";
import { pageAt } from "./page-links";

export interface FeaturedService {
  path: string;
  name: string;
  icon: IconNode;
  text: string;
  tags: string[];
}

const cards = [
  {
    path: "/software/databasemanagement",
    text: "Slow queries tuned, and backups proven by restoring them.",
    tags: ["PostgreSQL", "MySQL"],
  },
  {
    path: "/software/ictconsulting",
    text: "An audit of what you run, and a plan for what to keep, replace or retire.",
    tags: ["Audits", "Roadmaps"],
  },
  {
    path: "/network/systemmonitoring",
    text: "Servers patched on a schedule, monitored, and rebuilt from code.",
    tags: ["Linux", "Windows Server"],
  },
  {
    path: "/network/networkdesign",
    text: "Routing and segmentation, with every config in version control.",
    tags: ["BGP", "OSPF", "SD-WAN"],
  },
  {
    path: "/network/security",
    text: "An agreed scope, findings you can reproduce, and a retest after the fix.",
    tags: ["External", "Internal", "Web"],
  },
  {
    path: "/software/mobile",
    text: "Apps that keep working without signal and sync when it comes back.",
    tags: ["iOS", "Android"],
  },
  {
    path: "/software/webdevelopment",
    text: "Portals and internal tools, delivered with their tests and source.",
    tags: ["Portals", "APIs"],
  },
  {
    path: "/dataSince",
    text: "Pipelines and forecasts built on the data you already collect.",
    tags: ["Python", "SQL"],
  },
];

/** The Our Services grid, on the home page and at the top of the directory. */
export const featuredServices = {
  heading: "Our Services",
  lead: "Faults rarely stay in one layer. We work on the network, the servers and the software above them, so your ticket stays with one team.",
  more: "Learn more about our services!",
  items: cards.map((card): FeaturedService => {
    const { name, icon } = pageAt(card.path);
    return { ...card, name, icon };
  }),
};
