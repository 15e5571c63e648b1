import { brandLogo, type BrandLogo } from "./brand-logos";
import { company, type SocialNetwork } from "./company";
import { contactLinks } from "./contact-links";

export interface SocialLink {
  name: SocialNetwork;
  url: string;
  color: string;
  description: string;
  logo: BrandLogo;
}

const networks: Omit<SocialLink, "url" | "logo">[] = [
  {
    name: "WhatsApp",
    color: "#128c4a",
    description: "Ask a quick question, or send a photo of the rack or the error on the screen.",
  },
  {
    name: "Telegram",
    color: "#1c8ac2",
    description: "Course dates, and short notes on vendor advisories that deserve a patch window.",
  },
  {
    name: "X",
    color: "#000000",
    description: "One useful command at a time, and what we are reading about routing and outages.",
  },
  {
    name: "Facebook",
    color: "#0866ff",
    description: "News from the classroom, and answers for people choosing their first course.",
  },
  {
    name: "LinkedIn",
    color: "#0a66c2",
    description: "Longer write-ups on design decisions, for the people who have to approve them.",
  },
  {
    name: "Instagram",
    color: "#d6246e",
    description: "Racks before and after, lab benches, and cabling that is worth a photograph.",
  },
];

const urls = { ...company.social, WhatsApp: contactLinks.whatsApp };

export const socialLinks: SocialLink[] = networks.map((network) => ({
  ...network,
  url: urls[network.name],
  logo: brandLogo(`simple-icons:${network.name.toLowerCase()}`),
}));

export const footerSocialLinks = socialLinks.filter(({ name }) =>
  ["X", "Facebook", "LinkedIn"].includes(name),
);
