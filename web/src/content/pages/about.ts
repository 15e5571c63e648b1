import { FileText, Gauge, MessageSquareText, Undo2 } from "lucide";
import { company } from "~/content/company";
import { paths } from "~/content/paths";
import type { InformationPage, Intro, Reasons } from "~/content/types";

export const about: InformationPage & { habits: Reasons; closing: Intro } = {
  path: paths.about,
  title: "About Us",
  description: `Why ${company.name} keeps design, installation, support and training in one team, and the mission, vision and working habits that follow from it.`,
  hero: {
    heading: "Discover Our Story",
    lead: `${company.name} grew from one observation: outages live in the gaps between the people who design a system, those who install it and those who get the call. So we keep all three in one team, and teach what we learn.`,
    scene: "field-service",
  },
  habits: {
    heading: "How we work",
    items: [
      {
        icon: Gauge,
        title: "Measure first",
        text: "A survey, a packet capture or a week of graphs comes before any recommendation.",
      },
      {
        icon: Undo2,
        title: "Keep a way back",
        text: "No change starts until its rollback is written and the old config is saved.",
      },
      {
        icon: FileText,
        title: "Write it down",
        text: "Drawings and runbooks change in the same ticket as the thing they describe.",
      },
      {
        icon: MessageSquareText,
        title: "Say what happened",
        text: "After an incident you get the timeline and the cause, also when it was ours.",
      },
    ],
  },
  closing: {
    heading: "Meet the people who would do the work.",
    lead: "The first conversation is with an engineer. Bring a diagram if you have one, and a problem if you do not.",
  },
};
