import { readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import sharp from "sharp";
import { expect, test } from "vitest";
import { compileFolder, contentWith, page, pageAt, replacing, scratchFolder } from "../support/compile";

const pictureCache = scratchFolder();
const compile = (content) => compileFolder(content, { pictureCache });
const compileWith = (changes) => compile(contentWith(changes));

const showing = (photo) => ({
  "pages/photo.yml": page("Sample", `  picture:\n    photo: ${photo}\n    alt: A sample`),
});
const pictureIn = ({ site }) => pageAt(site, "/photo").hero.picture;
const published = ({ publicFile }, path) => sharp(readFileSync(publicFile(path)));
const filled = (width, height, background) => sharp({ create: { width, height, channels: 3, background } });

async function colorAt(picture, left, top) {
  const [red, , blue] = await picture.extract({ left, top, width: 1, height: 1 }).raw().toBuffer();
  return red > blue ? "red" : "blue";
}

test("a large photograph from a phone held sideways is upright, in sizes, and without the camera's data", async () => {
  // Stored with its top, which is red, on the left.
  const photo = await filled(2400, 1800, "red")
    .composite([
      { input: { create: { width: 1200, height: 1800, channels: 3, background: "blue" } }, gravity: "east" },
    ])
    .withExif({ IFD0: { Make: "Sample camera" } })
    .withMetadata({ orientation: 6 })
    .jpeg()
    .toBuffer();
  const content = contentWith({ ...showing("/media/Équipe 1.jpg"), "media/E\u0301quipe 1.JPG": photo });
  const compiled = await compile(content);
  const original = await sharp(join(content, "media/E\u0301quipe 1.JPG")).metadata();
  expect([original.format, original.width, original.height, original.exif]).toEqual([
    "jpeg",
    1800,
    2400,
    undefined,
  ]);
  expect(compiled.notes).toEqual([expect.stringContaining("had its camera's data")]);

  const { src, srcSet, ...rest } = pictureIn(compiled);
  expect(rest).toEqual({ width: 1600, height: 2133, alt: "A sample" });
  expect(srcSet.match(/\d+w\b(?!ebp)/g)).toEqual(["400w", "800w", "1200w", "1600w"]);
  const { format, width, height, exif } = await published(compiled, src).metadata();
  expect({ format, width, height, exif }).toEqual({
    format: "webp",
    width: 800,
    height: 1067,
    exif: undefined,
  });
  expect(await colorAt(published(compiled, src), 790, 10)).toBe("red");
  expect(await colorAt(published(compiled, src), 10, 1050)).toBe("blue");
});

test("a small photograph is not enlarged", async () => {
  const compiled = await compileWith({
    ...showing("small.png"),
    "media/small.png": await filled(300, 200, "red").png().toBuffer(),
  });
  const { src, ...rest } = pictureIn(compiled);
  expect(rest).toEqual({ srcSet: `${src} 300w`, width: 300, height: 200, alt: "A sample" });
});

test("an uploaded SVG reaches the site without its script", async () => {
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 80 10" onload="alert(1)"><script>alert(2)</script><a href="javascript:alert(3)"><rect width="80" height="10" fill="red"/></a></svg>`;
  const compiled = await compileWith({ ...showing("logo.svg"), "media/logo.svg": svg });

  expect((await published(compiled, pictureIn(compiled).src).metadata()).format).toBe("webp");
  expect(decodeURIComponent(compiled.company.logo.src)).toBe(
    'data:image/svg+xml,<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 80 10"><a><path fill="red" d="M0 0h80v10H0z"/></a></svg>',
  );
  const assets = compiled.publicFile("assets");
  expect(readdirSync(assets).filter((name) => readFileSync(join(assets, name)).includes("alert("))).toEqual(
    [],
  );
});

test("a compile after one edit redoes no picture", async () => {
  // A picture that is made again is a new file under the old name.
  const cacheFiles = () =>
    readdirSync(pictureCache).map((name) => [name, statSync(join(pictureCache, name)).ino]);
  await compileWith();
  const before = cacheFiles();
  const compiled = await compileWith({
    "pages/about.yml": replacing(["alt: A sample landscape", "alt: Reworded"]),
  });

  const { src, alt } = pageAt(compiled.site, "/aboutus").hero.picture;
  expect(alt).toBe("Reworded");
  expect(before.map(([name]) => `/assets/${name}`)).toContain(src);
  expect(cacheFiles()).toEqual(before);
  expect((await published(compiled, src).metadata()).format).toBe("webp");
});

test("a picture that is replaced under its name is made again", async () => {
  const content = contentWith({
    ...showing("photo.webp"),
    "media/photo.webp": await filled(40, 20, "red").webp().toBuffer(),
  });
  await compile(content);
  writeFileSync(join(content, "media/photo.webp"), await filled(60, 20, "blue").webp().toBuffer());
  const compiled = await compile(content);

  expect(pictureIn(compiled).width).toBe(60);
  expect(await colorAt(published(compiled, pictureIn(compiled).src), 0, 0)).toBe("blue");
});
