import { Building2, MapPin, Share2 } from "lucide";
import { catalogue } from "./catalogue";
import { groups } from "./groups";
import { linksIn, type PageLink } from "./page-links";
import { paths } from "./paths";

export interface NavigationLink {
  name: string;
  path: string;
}

export interface NavigationGroup {
  name: string;
  links: PageLink[];
  more?: NavigationLink & { prompt: string };
}

export type NavigationEntry = NavigationLink | NavigationGroup;

export const headerEntries: NavigationEntry[] = [
  { name: "Home", path: paths.home },
  {
    name: "About",
    links: [
      { name: "About Us", path: paths.about, summary: "Our story, mission and vision", icon: Building2 },
      { name: "Locations", path: paths.location, summary: "The office and classroom", icon: MapPin },
      { name: "Our Social Media", path: paths.socialMedia, summary: "Six places to find us", icon: Share2 },
    ],
  },
  {
    name: groups.solutions.name,
    links: linksIn("solutions"),
    more: { prompt: "Not sure which one you need?", name: "Describe the problem", path: paths.contact },
  },
  {
    name: groups.services.name,
    links: linksIn("services"),
    more: { prompt: "Also software, data and security.", name: "All services", path: paths.services },
  },
  {
    name: groups.training.name,
    links: linksIn("training"),
    more: { prompt: "Taught in person, in a lab.", name: "All courses", path: paths.courses },
  },
  { name: "Why Choose Us", path: paths.whyChooseUs },
  { name: "Contact Us", path: paths.contact },
];

const companyLinks: NavigationLink[] = [
  { name: "About Us", path: paths.about },
  { name: "Why Choose Us", path: paths.whyChooseUs },
  { name: "Training", path: paths.courses },
  { name: "Locations", path: paths.location },
  { name: "Our Social Media", path: paths.socialMedia },
  { name: "Privacy", path: paths.privacy },
];

export const footerColumns: { name: string; links: NavigationLink[] }[] = [
  {
    name: "Services",
    links: [...linksIn("services"), { name: "All services", path: paths.services }],
  },
  { name: "Solutions", links: linksIn("solutions") },
  { name: "Company", links: companyLinks },
];

/** What a mistyped address is compared with. */
export const allPages: NavigationLink[] = [
  ...catalogue.map(({ name, path }) => ({ name, path })),
  ...companyLinks,
  { name: "Services", path: paths.services },
  { name: "Contact Us", path: paths.contact },
  { name: "Log In", path: paths.login },
];
