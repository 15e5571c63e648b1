import { Box } from "lucide";
import * as z from "zod";
import { picture } from "./artwork";
import { exhibit } from "./exhibits";
import { choice, described, group, line, list, paragraph, reference } from "./fields";
import { catalogueEnd, intro, catalogueStart, point, tags } from "./sections";

const SERVICE_GROUPS = {
  solutions: "Solutions",
  services: "Services",
  software: "Software",
  network: "Network",
};

const offer = group("Card", "One thing that you offer.", {
  ...point,
  detail: paragraph("Detail", "Shown when the card is opened.", 1000).optional(),
  deliverables: list(
    "What you receive",
    "Shown when the card is opened.",
    line("Item", "One line."),
    8,
  ).default([]),
  tags,
});

const offers = group("What we do", "A set of cards.", {
  layout: choice("Layout", "Cards that open show their detail; the others show their tags.", {
    modal: "Cards that open a dialog",
    expandable: "Cards that open in place",
    grid: "Plain cards",
    numbered: "Numbered cards",
  }).default("grid"),
  ...intro,
  items: list("Cards", "Four or six fit best.", offer, 18),
}).superRefine(({ layout, items }, context) => {
  if (layout !== "modal" && layout !== "expandable") return;
  for (const [index, { detail }] of items.entries()) {
    const message = "is missing, so the card would open on nothing. Write it, or set the layout to grid.";
    if (!detail) context.addIssue({ code: "custom", path: ["items", index, "detail"], message });
  }
});

const platform = group("Platform", "A product that you work with.", {
  name: line("Name", "As its maker writes it.", 40),
  logo: described(z.string(), {
    label: "Logo",
    hint: "A name from Iconify's sets logos, devicon or simple-icons, such as logos:mysql. Left empty, initials are shown.",
    widget: "string",
    role: "logo",
    maxlength: 80,
  }).optional(),
});

const platforms = group("Platforms", "Logos, by category.", {
  ...intro,
  categories: list(
    "Categories",
    "A row each.",
    group("Category", "One row.", {
      title: line("Title", "Over the row.", 60),
      items: list("Platforms", "Four fill a row.", platform, 12),
    }),
    8,
  ),
});

const showcase = group("Showcase", "Success stories or a portfolio.", {
  ...intro,
  items: list(
    "Cards",
    "Three fill a row.",
    group("Card", "One piece of work.", {
      title: point.title,
      text: point.text,
      picture: picture("Picture", "Over the title."),
    }),
    12,
  ),
});

export const serviceSchema = z.strictObject({
  ...catalogueStart(Box),
  group: choice(
    "Group",
    "The menu and the part of the directory that list it. Left empty: Services.",
    SERVICE_GROUPS,
  ).default("services"),
  offers: offers.optional(),
  platforms: platforms.optional(),
  exhibit: exhibit.optional(),
  showcase: showcase.optional(),
  course: reference("Course", "The course that teaches this work.", "courses").optional(),
  ...catalogueEnd,
});

export type Offer = z.output<typeof offer>;
