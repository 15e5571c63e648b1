import { readFileSync } from "node:fs";
import sharp from "sharp";
import type { Field } from "../../schema/describe";
import { didYouMean } from "../../schema/spelling";
import { findReferred } from "../read/addresses";
import { brandLogo, LOGO_SETS } from "../read/brand-logos";
import type { Entry } from "../read/entries";
import type { Fault } from "../../schema/fault";
import { readTokens } from "../read/markdown-tokens";
import type { Media } from "../read/media";
import { walk } from "../read/walk";
import type { ResolveLink } from "./links";

const metadataOf = async (file: string) => sharp(readFileSync(file)).metadata();

async function pictureProblem(written: string, media: Media) {
  if (/^https?:/i.test(written))
    return `The picture "${written}" is on another site. Upload a copy to media.`;
  const file = media.find(written);
  if (!file)
    return `The picture "${written}" is not in media.${didYouMean(written, media.names)} Upload it, or choose another.`;
  const format = await metadataOf(file).catch(() => undefined);
  // iPhones save these, and only the editor can convert them.
  if (format && format.compression !== "hevc") return undefined;
  return `The picture "${written}" cannot be read. Save it as JPEG, PNG, WebP or SVG.`;
}

function linkProblem(written: string, resolveLink: ResolveLink, anchors?: string[]) {
  const target = resolveLink(written, anchors);
  return "problem" in target ? target.problem : undefined;
}

function problemsIn(field: Field, text: string, media: Media, resolveLink: ResolveLink) {
  if (field.role === "media") return [pictureProblem(text, media)];
  if (field.role === "link") return [linkProblem(text, resolveLink)];
  if (field.role === "logo" && !brandLogo(text))
    return [`"${text}" is not a logo in ${LOGO_SETS.join(", ")}. Find its name at icon-sets.iconify.design.`];
  if (field.widget !== "markdown") return [];

  const { all, headingIds } = readTokens(text);
  return all.flatMap((token) => {
    if (token.type === "link") return [linkProblem(token.href, resolveLink, [...headingIds.values()])];
    if (token.type !== "image") return [];
    const noText = `The picture "${token.href}" has no alternative text. Say what it shows: ![Two racks](${token.href}).`;
    return [pictureProblem(token.href, media), token.text.trim() ? undefined : noText];
  });
}

/** The pictures, links and logos that lead nowhere. */
export async function deadEnds(entries: Entry[], media: Media, resolveLink: ResolveLink) {
  const faults: Fault[] = [];
  for (const { file, root, raw } of entries) {
    for (const { field, value, path } of walk(root, raw)) {
      if (typeof value !== "string") continue;
      for (const problem of problemsIn(field, value, media, resolveLink)) {
        const message = await problem;
        if (message) faults.push({ file, path, message });
      }
    }
  }
  return faults;
}

/** No fault, since deleting a page must be enough. They are told of in case a name was mistyped. */
export function droppedReferences(entries: Entry[]): Fault[] {
  return entries.flatMap(({ file, root, raw }) =>
    [...walk(root, raw)]
      .filter(
        ({ field, value }) => field.collection && !findReferred(entries, field.collection, String(value)),
      )
      .map(({ field, value, path }) => ({
        file,
        path,
        message: `"${String(value)}" is not in ${field.collection}, so it is left out.`,
      })),
  );
}
