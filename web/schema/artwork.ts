import { icons, type IconNode } from "lucide";
import * as z from "zod";
import { choice, described, line, readAs } from "./fields";
import { didYouMean, toLetters } from "./spelling";

/** The files in web/art that can stand on a page. */
const SCENES = {
  cabling: "Cabling",
  classroom: "Classroom",
  cloud: "Cloud",
  "data-center": "Data center",
  "data-science": "Data science",
  database: "Database",
  "field-service": "Field service",
  "help-desk": "Help desk",
  iot: "IoT",
  mobile: "Mobile",
  "sd-wan": "SD-WAN",
  security: "Security",
  "smart-factory": "Smart factory",
  "smart-farm": "Smart farm",
  "smart-home": "Smart home",
  software: "Software",
  voip: "VoIP",
  wireless: "Wireless",
};

export type PictureSource = { scene: keyof typeof SCENES } | { photo: string; alt: string };

export const mediaFile = (label: string, hint: string) =>
  described(z.string(), { label, hint, widget: "image", role: "media", choose_url: false });

const pictureSchema = z
  .strictObject({
    scene: choice("Drawing", "One of the drawings that come with the site.", SCENES).optional(),
    photo: mediaFile("Photograph", "If there is one, it takes the drawing's place.").optional(),
    alt: line(
      "What the photograph shows",
      "For those who cannot see it. Every photograph needs this.",
      250,
    ).optional(),
  })
  .transform(({ scene, photo, alt }, context): PictureSource => {
    if (photo && alt) return { photo, alt };
    if (scene && !photo) return { scene };
    context.addIssue({
      code: "custom",
      path: [photo ? "alt" : "scene"],
      message: photo
        ? "is missing. A photograph needs alternative text: say in a few words what it shows."
        : "is missing. Give a scene, or a photo with its alt.",
    });
    return z.NEVER;
  });

export const picture = (label: string, hint: string) =>
  described(pictureSchema.clone(), { label, hint, widget: "object", role: "picture" }).optional();

/** As lucide.dev writes it: ShieldCheck is shield-check. */
const iconName = (exported: string) =>
  exported.replace(/(?<=.)(?=[A-Z])|(?<=[a-z])(?=\d)/g, "-").toLowerCase();

const ICON_NAMES = [...new Set(Object.keys(icons).map(iconName))];
const byLetters = new Map(Object.entries(icons).map(([name, node]) => [name.toLowerCase(), node]));

export const icon = (fallback: IconNode) =>
  readAs(
    (typed) => byLetters.get(toLetters(typed)),
    (typed) => `is not an icon.${didYouMean(typed, ICON_NAMES)} They are listed at lucide.dev/icons.`,
    {
      label: "Icon",
      hint: "Type to search. lucide.dev/icons shows them all.",
      widget: "select",
      options: ICON_NAMES,
    },
  ).default(fallback);
