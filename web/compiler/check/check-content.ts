import { isDraft } from "../read/addresses";
import { readEntries } from "../read/entries";
import { ContentFaults } from "../../schema/fault";
import { mediaIn } from "../read/media";
import { linkResolver } from "./links";
import { foreignPrices } from "./prices";
import { wholeSiteFaults } from "./whole-site";
import { deadEnds, droppedReferences } from "./within-files";

/** Reads a content folder, or throws every fault in it at once. */
export async function checkContent(folder: string, { withDrafts = false } = {}) {
  const { entries: all, faults } = readEntries(folder);
  const entries = all.filter((entry) => withDrafts || !isDraft(entry));
  const media = mediaIn(folder);
  const resolveLink = linkResolver(entries, media);

  faults.push(
    ...wholeSiteFaults(entries),
    ...foreignPrices(entries),
    ...(await deadEnds(entries, media, resolveLink)),
  );
  if (faults.length > 0) throw new ContentFaults(faults);
  return { entries, media, resolveLink, notes: droppedReferences(entries) };
}

export type CheckedContent = Awaited<ReturnType<typeof checkContent>>;
