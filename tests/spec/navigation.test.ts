import { expect, test } from "vitest";
import { footerColumns, headerEntries } from "./navigation";
import { footerSocialLinks, socialLinks } from "./social-links";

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
  expect(headerEntries).toMatchObject([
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
    { name: "Why Choose Us", path: "/whychooseus" },
    { name: "Contact Us", path: "/contact" },
  ]);
});

// Pages that are added later come after these.
test.each([
  ["the header's solutions", linksOf(headerEntries, "Our Solutions"), SOLUTIONS],
  ["the header's services", linksOf(headerEntries, "Services"), SERVICES],
  ["the footer's solutions", linksOf(footerColumns, "Solutions"), SOLUTIONS],
  ["the footer's services", linksOf(footerColumns, "Services"), SERVICES],
])("%s are listed in order", (_menu, links, expected) => {
  expect(links.slice(0, expected.length)).toMatchObject(expected);
});

test("there are six social links, three of them in the footer", () => {
  const names = socialLinks.map(({ name }) => name);
  expect(names).toEqual(["WhatsApp", "Telegram", "X", "Facebook", "LinkedIn", "Instagram"]);
  expect(footerSocialLinks).toHaveLength(3);
});
