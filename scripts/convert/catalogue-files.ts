import { toTopicId } from "../../functions/src/contract/topic";
import { slugOf } from "../../web/schema/spelling";
import { counted, withCount } from "./counts";
import type { OldCataloguePage, OldContent, OldFigure, WithScene } from "./old-content";

export type PictureOf = (scene: string | undefined) => object | undefined;

const lastingId = ({ topic, topicId = toTopicId(topic) }: OldCataloguePage) => topicId;

/** The name of the file that the page at this path moves to. */
export function idAt({ catalogue }: OldContent, path: string | undefined) {
  const page = catalogue.find((each) => each.path === path);
  return page && slugOf(lastingId(page));
}

function figureOf({ lines, rows, ...figure }: OldFigure) {
  const cellOf = (cell: NonNullable<typeof rows>[number][number]) =>
    (typeof cell === "string" ? cell : `(${cell.state}) ${cell.text}`).replaceAll("|", "¦");
  return { ...figure, lines: lines?.join("\n"), rows: rows?.map((cells) => cells.map(cellOf).join(" | ")) };
}

function factsOf({ facts, roadmap }: OldCataloguePage) {
  if (!roadmap) return facts;
  const topics = roadmap.stages.flatMap((stage) => stage.topics).length;
  return facts.map(({ label, value }) => ({
    label,
    value: counted(counted(value, "topics", topics, "topics"), "stages", roadmap.stages.length, "stages"),
  }));
}

export function catalogueFiles(old: OldContent, pictureOf: PictureOf) {
  const pictured = (part: WithScene) => ({ ...part, picture: pictureOf(part.scene) });
  const isCourse = ({ group }: OldCataloguePage) => group === "training";

  return old.catalogue.map((page) => {
    const { hero, offers, showcase, exhibit, lab, path } = page;
    const id = idAt(old, path);
    const data = {
      ...page,
      order: old.catalogue.filter((other) => isCourse(other) === isCourse(page)).indexOf(page) + 1,
      topicId: lastingId(page) === id ? undefined : lastingId(page),
      hero: pictured(hero),
      facts: factsOf(page),
      cardPicture: pictureOf(page.cardScene),
      offers: offers && withCount(offers),
      showcase: showcase && withCount({ ...showcase, items: showcase.items.map(pictured) }),
      exhibit: exhibit && { ...exhibit, [exhibit.figure.kind]: figureOf(exhibit.figure) },
      lab: lab && figureOf(lab),
      related: page.related.map((each) => idAt(old, each)),
      course: idAt(old, page.course),
      shortPath: old.shortPaths[path],
    };
    return [`${isCourse(page) ? "courses" : "services"}/${id}`, data] as const;
  });
}
