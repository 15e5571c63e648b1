import { FileText } from "lucide";
import * as z from "zod";
import { icon } from "./artwork";
import { choice, group, line, list, markdown, order, paragraph, references } from "./fields";
import { address, basics, closing, facts, hero, intro, paragraphs, point, reasons, tags } from "./sections";

const purpose = group("Statement", "Such as your mission.", {
  title: line("Title", "Such as Our Mission.", 60),
  statement: paragraph("Statement", "One sentence, in large type. The home page shows it too."),
  paragraphs: paragraphs.default([]),
});

/** Any page that is not a service, a course or one of the fixed ones. Its sections show in this order. */
export const pageSchema = z.strictObject({
  order,
  ...basics,
  icon: icon(FileText),
  menu: choice("Listed in", "The footer lists every page. Left empty: the About menu.", {
    about: "The About menu",
    top: "The header itself",
    footer: "The footer alone",
  }).default("about"),
  hero: group("Hero", "The top of the page.", hero),
  facts,
  pitch: group("Pitch", "A large heading beside a few paragraphs.", {
    heading: intro.heading,
    paragraphs,
  }).optional(),
  purposes: list("Mission and vision", "Cards, side by side.", purpose, 4).default([]),
  text: markdown("Text", "Free text, with headings, lists, links and photographs.").optional(),
  shows: list(
    "Also show",
    "Lists that are kept elsewhere. Each shows only if it has entries.",
    choice("List", "One list.", {
      offices: "Offices",
      social: "Social accounts",
      team: "Team",
      testimonials: "Testimonials",
    }),
    4,
  ).default([]),
  officeTags: list(
    "Tags on the office's card",
    "If the page shows the offices.",
    line("Tag", "A word or two.", 40),
    8,
  ).default([]),
  specialties: group("Chosen services", "Links to some of your services.", {
    ...intro,
    items: references("Services", "In this order.", "services"),
  }).optional(),
  benefits: group("Benefits", "Cards with tags.", {
    ...intro,
    items: list(
      "Cards",
      "Two, three, four or six fit best.",
      group("Card", "One benefit.", { ...point, tags }),
      12,
    ),
  }).optional(),
  reasons,
  clauses: list(
    "Clauses",
    "Headings beside their paragraphs, as in a policy.",
    group("Clause", "One heading.", { heading: intro.heading, paragraphs }),
    30,
  ).default([]),
  closing,
  ...address,
});
