import * as z from "zod";
import { picture } from "./artwork";
import { courseSchema } from "./course";
import { day, flag, line, markdown, order, paragraph, references } from "./fields";
import { pageSchema } from "./page";
import { formerPaths } from "./sections";
import { serviceSchema } from "./service";

const articleSchema = z.strictObject({
  title: line("Title", "The heading."),
  date: day("Date", "The newest article comes first."),
  summary: paragraph("Summary", "In lists, the feed and link previews.", 300),
  category: line("Category", "Such as Networks or Case studies. Each gets a page of its own.", 40).optional(),
  author: line("Author", "Left empty, the company is the author.", 80).optional(),
  picture: picture("Picture", "Beside the title, and on its card."),
  services: references(
    "Services",
    "A case study shows on the pages of the services that it names.",
    "services",
  ),
  draft: flag("Draft", "Keeps it off the live site."),
  formerPaths,
  body: markdown("Text", "Its headings make the table of contents."),
});

const personSchema = z.strictObject({
  order,
  name: line("Name", "As they like it written.", 80),
  role: line("Role", "Such as Network engineer.", 80).optional(),
  about: paragraph("About", "A sentence or two.").optional(),
  picture: picture("Portrait", "It is cut to a square."),
});

const testimonialSchema = z.strictObject({
  order,
  name: line("Name", "Of whoever said it. Ask them first.", 80),
  role: line("Role and company", "Such as IT manager, Example Ltd.").optional(),
  quote: paragraph("Quotation", "Their own words, without quotation marks."),
  services: references(
    "Services",
    "It shows on these pages. The home page shows the first three of all.",
    "services",
  ),
});

/** The folders of web/content that hold any number of files. */
export const COLLECTIONS = {
  services: { label: "Services", singular: "Service", extension: "yml", schema: serviceSchema },
  courses: { label: "Courses", singular: "Course", extension: "yml", schema: courseSchema },
  articles: { label: "Articles", singular: "Article", extension: "md", schema: articleSchema },
  pages: { label: "Pages", singular: "Page", extension: "yml", schema: pageSchema },
  team: { label: "Team", singular: "Person", extension: "yml", schema: personSchema },
  testimonials: {
    label: "Testimonials",
    singular: "Testimonial",
    extension: "yml",
    schema: testimonialSchema,
  },
};
