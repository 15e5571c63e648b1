import type { IconNode } from "lucide";

/** A file in web/src/art. */
export type Scene =
  | "cabling"
  | "classroom"
  | "cloud"
  | "data-center"
  | "data-science"
  | "database"
  | "field-service"
  | "help-desk"
  | "iot"
  | "mobile"
  | "sd-wan"
  | "security"
  | "smart-factory"
  | "smart-farm"
  | "smart-home"
  | "software"
  | "voip"
  | "wireless";

export interface Intro {
  heading: string;
  lead: string;
}

export interface Fact {
  label: string;
  value: string;
}

/** Icons come from `lucide`, where they are plain data and can travel with the page's copy. */
export interface Point {
  icon: IconNode;
  title: string;
  text: string;
}

/** A card with more behind it, in a modal or when expanded. */
export interface DetailedPoint extends Point {
  detail: string;
  deliverables: string[];
}

/** A card that shows all it has: its tags name the tools or standards involved. */
export interface TaggedPoint extends Point {
  tags: string[];
}

export type Offers = Intro &
  (
    | { layout: "modal" | "expandable"; items: DetailedPoint[] }
    | { layout: "grid" | "numbered"; items: TaggedPoint[] }
  );

export interface Reasons {
  heading: string;
  items: Point[];
}

export interface TerminalExhibit {
  kind: "terminal";
  caption: string;
  /** Lines that start with "$ " are commands. Text between « and » is highlighted. */
  lines: string[];
  note: { title: string; text: string };
  /** For an exercise: shown when the reader asks for it. */
  answer?: string;
}

export type TableCell = string | { text: string; state: "good" | "warn" };

export interface TableExhibit {
  kind: "table";
  caption: string;
  columns: string[];
  rows: TableCell[][];
  note: string;
}

/** Rows of boxes, top to bottom, with lines between boxes in neighbouring rows. */
export interface DiagramExhibit {
  kind: "diagram";
  caption: string;
  tiers: { label: string; note: string; nodes: { name: string; note?: string; down?: boolean }[] }[];
  /** `from` and `to` are node names; `from` is in the upper row. */
  links: { from: string; to: string; down?: boolean }[];
  legend: { up: string; down?: string };
}

export type Exhibit = TerminalExhibit | TableExhibit | DiagramExhibit;

interface CataloguePage {
  path: string;
  /** In menus, cards and the directory. */
  name: string;
  /** Short and unique: the breadcrumb, the contact form's topic and the chip in the inbox. */
  topic: string;
  /** Messages are filed under it, so it never changes. For a new page: `topic` in lower case, with hyphens for spaces. */
  topicId: string;
  /** A few words under the name in menus and the directory. */
  summary: string;
  icon: IconNode;
  /** For search results and link previews. */
  description: string;
  hero: Intro & { scene: Scene; action: string };
  /** The four facts under the hero. */
  facts: Fact[];
  reasons: Reasons;
  /** Paths of service pages. */
  related: string[];
  closing: Intro;
}

export interface ServicePage extends CataloguePage {
  group: "solutions" | "services" | "software" | "network";
  offers: Offers;
  /** `logo` is an Iconify name from logos, devicon or simple-icons; without one the platform gets a monogram. */
  platforms?: Intro & { categories: { title: string; items: { name: string; logo?: string }[] }[] };
  exhibit: Intro & { figure: Exhibit };
  /** Success stories or a portfolio. */
  showcase?: Intro & { items: { scene: Scene; title: string; text: string }[] };
  /** Path of the course that teaches this work. */
  course: string;
}

export interface CoursePage extends CataloguePage {
  group: "training";
  /** On the course's card. */
  cardScene: Scene;
  features: Point[];
  lab: TerminalExhibit;
  /** Three topics to a stage. */
  roadmap: { lead: string; stages: { title: string; topics: Point[] }[] };
}

/** What every page outside the catalogue has. */
export interface InformationPage {
  path: string;
  /** In the browser's tab and the breadcrumb. */
  title: string;
  /** For search results and link previews. */
  description: string;
  hero: Intro & { scene?: Scene };
}
