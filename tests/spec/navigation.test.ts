import { expect } from "vitest";
import { pageAt } from "../support/compile";
import { site, test } from "./shipped-site";

const SOLUTIONS = [
  { name: "Cloud Computing Services", path: "/solutions/cloud-computing" },
  { name: "Network Arch & Design", path: "/solutions/networkdesign" },
  { name: "Wireless Design & Deployment", path: "/solutions/wirelessnetwork" },
  { name: "IoT & Embedded Systems", path: "/solutions/iotsyestem" },
  { name: "Data Center Design & Management", path: "/solutions/datacenter" },
  { name: "VoIP & Video Design", path: "/solutions/voip&vedio" },
];

const SERVICES = [
  { name: "IT & Professional Services", path: "/it-services" },
  { name: "Structure Cabling", path: "/advanced-structured" },
  { name: "On-Site Services", path: "/onsideField-services" },
  { name: "24/7 Help Desk", path: "/24support-services" },
  { name: "IT Managed Services", path: "/it-managment" },
];

const linksOf = (menus, name) => menus.find((menu) => menu.name === name).links;

test("the header has its entries in order", () => {
  expect(site.frame.entries).toMatchObject([
    { name: "Home", path: "/" },
    {
      name: "About",
      links: [
        { name: "About Us", path: "/aboutus" },
        { name: "Locations", path: "/location" },
        { name: "Our Social Media", path: "/socialmedia" },
      ],
    },
    { name: "Our Solutions" },
    { name: "Services" },
    { name: "Training", more: { path: "/cources" } },
    { name: "Articles", path: "/articles" },
    { name: "Why Choose Us", path: "/whychooseus" },
    { name: "Contact Us", path: "/contact" },
  ]);
});

test("the header and the footer list the solutions and the services in order", () => {
  const { entries, footer } = site.frame;
  expect(linksOf(entries, "Our Solutions")).toMatchObject(SOLUTIONS);
  expect(linksOf(entries, "Services")).toMatchObject(SERVICES);
  expect(linksOf(footer.columns, "Solutions")).toMatchObject(SOLUTIONS);
  expect(linksOf(footer.columns, "Services")).toMatchObject([...SERVICES, { name: "All services" }]);
});

test("there are six social links, three of them in the footer", () => {
  const names = pageAt(site, "/socialmedia").social.map(({ name }) => name);
  expect(names).toEqual(["WhatsApp", "Telegram", "X", "Facebook", "LinkedIn", "Instagram"]);
  expect(site.frame.footer.social).toHaveLength(3);
});
