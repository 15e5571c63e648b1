import { FileText } from "lucide";
import * as z from "zod";
import { icon, picture } from "./artwork";
import { described } from "./describe";
import { flag, group, line, list, paragraph, reference } from "./fields";
import { basics, closing, hero, intro, point } from "./sections";

const slide = group("Slide", "One slide.", {
  name: line("Name", "On its button under the slides.", 20),
  topic: line("Topic", "In small type over the heading.", 60).optional(),
  highlight: line("Highlight", "The heading's first word, in the brand colour.", 20).optional(),
  heading: line("Heading", "The rest of the heading.", 60),
  subheading: paragraph("Text", "A sentence or two.", 220).optional(),
  picture: picture("Picture", "Beside the text."),
  action: line("Second button", "Its words. It leads to the service or the link below.", 30).optional(),
  service: reference("Service", "The button goes if this service is deleted.", "services").optional(),
  link: described(z.string(), {
    label: "Link",
    hint: "Instead of a service: any address on this site, such as /articles.",
    widget: "string",
    role: "link",
    maxlength: 300,
  }).optional(),
});

const sheet = group("Sheet", "A few lines of what the step leaves in writing.", {
  icon: icon(FileText),
  caption: line("Caption", "Over the lines.", 40),
  rows: list(
    "Lines",
    "Three fit best.",
    group("Line", "A label and its value.", {
      label: line("Label", "On the left.", 24),
      value: line("Value", "On the right.", 24),
      up: flag("Green light", "After the value."),
    }),
    6,
  ),
});

export const homeSchema = z.strictObject({
  ...basics,
  hero: group(
    "Hero",
    "Shown if there are no slides. With slides, screen readers and search engines still get its heading.",
    hero,
  ),
  slides: list("Slides", "They take turns at the top of the page.", slide, 6).default([]),
  about: group("About", "Who you are, over the mission and vision of your About page.", {
    eyebrow: line("Label", "In small type over the heading.", 80).optional(),
    ...intro,
    steps: list(
      "Steps",
      "How you work. Four fill the row.",
      group("Step", "One step.", { title: point.title, text: point.text, sheet: sheet.optional() }),
      8,
    ).default([]),
    more: line("Link", "Under the mission and the vision.", 40).optional(),
  }).optional(),
  trainings: group("Courses", "A carousel of every course.", intro).optional(),
  closing,
});
