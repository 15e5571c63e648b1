import { readFileSync, writeFileSync } from "node:fs";
import sharp from "sharp";
import type { Fault } from "../../schema/fault";
import type { Media } from "../read/entries";

const PHOTOGRAPH = /\.(jpe?g|png|webp)$/i;

/** The same picture, upright, if it has any data to lose. */
async function withoutCameraData(file: string) {
  const picture = sharp(readFileSync(file), { autoOrient: true, failOn: "error" });
  const { format, exif, xmp, iptc } = await picture.metadata();
  if (!exif && !xmp && !iptc) return undefined;
  // A quality would reduce a PNG to a palette.
  return picture
    .keepIccProfile()
    .toFormat(format, format === "png" ? {} : { quality: 95 })
    .toBuffer();
}

/**
 * The editor takes the camera's data, such as its location, out of an upload. This does so for a photograph that was
 * copied in by hand, since it too goes into the repository. Resolves to notes for the owner.
 */
export async function removeCameraData(media: Media) {
  const notes: Fault[] = [];
  for (const name of media.names.filter((each) => PHOTOGRAPH.test(each))) {
    const file = media.find(`media/${name}`)!;
    // A damaged picture is reported where a page uses it.
    const cleaned = await withoutCameraData(file).catch(() => undefined);
    if (!cleaned) continue;
    writeFileSync(file, cleaned);
    notes.push({
      file: `media/${name}`,
      message: "had its camera's data, which has been removed from the file.",
    });
  }
  return notes;
}
