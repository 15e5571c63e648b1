import { company } from "~/content/company";
import { paths } from "~/content/paths";
import type { InformationPage, Intro } from "~/content/types";

export const socialMedia: InformationPage & { closing: Intro } = {
  path: paths.socialMedia,
  title: "Our Social Media",
  description: `Message ${company.name} on WhatsApp, or follow our course dates and notes from the field on Telegram, X, Facebook, LinkedIn and Instagram.`,
  hero: {
    heading: "Our Social Media",
    lead: "Course dates, notes from the field and the occasional very tidy rack. Follow along wherever you already read.",
    scene: "mobile",
  },
  closing: {
    heading: "Something down? Do not post it.",
    lead: "Call, or write through the form. Keep addresses, configs and passwords out of social messages.",
  },
};
