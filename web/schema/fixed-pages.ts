import * as z from "zod";
import { group, line, list, paragraph, reference } from "./fields";
import { homeSchema } from "./home";
import { basics, closing, facts, hero, intro, point, tags } from "./sections";

const withPicture = { ...basics, hero: group("Hero", "The top of the page.", hero) };
const withoutPicture = { ...basics, hero: group("Hero", "The top of the page.", intro) };

const directory = z.strictObject({
  ...withPicture,
  featured: group("Featured services", "A grid, here and on the home page.", {
    ...intro,
    more: line("Link", "Leads to the directory.", 60).optional(),
    items: list(
      "Cards",
      "Four fill a row.",
      group("Card", "One service.", {
        service: reference("Service", "The card goes if this service is deleted.", "services").optional(),
        text: point.text,
        tags,
      }),
      16,
    ),
  }).optional(),
  directoryHeading: line("Heading of the directory", "Over the list of every service.").optional(),
  closing,
});

const courseIndex = z.strictObject({
  ...withPicture,
  facts,
  list: group("Over the courses", "Introduces their cards.", intro).optional(),
  advice: group("Advice", "A card after the courses.", {
    ...intro,
    action: line("Link", "Leads to the contact form.", 60).optional(),
  }).optional(),
  datesLead: paragraph("Over each course's dates", "Such as when a place is paid for.").optional(),
  privateCourses: line(
    "Private courses",
    "Under each course's dates, such as We also teach at your office.",
  ).optional(),
  closing,
});

const note = (label: string) => line(label, "In small type under the link.", 60).optional();

const contact = z.strictObject({
  ...withoutPicture,
  messageHint: line("Hint under Message", "What helps you to answer.").optional(),
  otherWays: group("Other ways", "Beside the form: WhatsApp, phone, e-mail and the first office.", {
    heading: intro.heading,
    chat: note("Note on WhatsApp"),
    phone: note("Note on the phone"),
    email: note("Note on e-mail"),
  }).optional(),
  request: group("Requesting places", "Shown instead to someone who comes from a course date.", {
    lead: intro.lead,
    steps: list(
      "What happens next",
      "Numbered, beside the form.",
      group("Step", "One step.", { title: point.title, text: point.text }),
      5,
    ).default([]),
  }).optional(),
});

/** The files in pages/ that have a layout and an address of their own. */
export const FIXED_PAGES = {
  home: { label: "Home", schema: homeSchema },
  services: { label: "Directory of services", schema: directory },
  courses: { label: "Index of courses", schema: courseIndex },
  articles: { label: "Index of articles", schema: z.strictObject({ ...withoutPicture, closing }) },
  contact: { label: "Contact", schema: contact },
  "not-found": { label: "Page not found", schema: z.strictObject(withPicture) },
};
