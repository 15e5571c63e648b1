import { execFileSync } from "node:child_process";
import { existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { findTopic, toTopicId } from "../../functions/src/contract/topic";
import { convertContent } from "../../scripts/convert/convert-content";
import { loadOldContent } from "../../scripts/convert/old-content";
import { compileFolder, pageAt, replacing, scratchFolder } from "../support/compile";

/** Release 1's source, with an owner's edits, converted and compiled. */
async function convertWith(edits = {}) {
  const folder = scratchFolder();
  execFileSync("tar", ["-xz"], { cwd: folder, input: readFileSync("tests/release-1/saved/site.tar.gz") });
  const [source, content] = [join(folder, "web/src"), join(folder, "converted")];
  for (const [name, edit] of Object.entries(edits)) {
    const file = join(source, name);
    writeFileSync(file, typeof edit === "function" ? edit(readFileSync(file, "utf8")) : edit);
  }
  await convertContent(source, content);
  return { source, content, ...(await compileFolder(content)) };
}

const textsIn = (value) =>
  typeof value === "string" ? [value] : Object.values(value ?? {}).flatMap(textsIn);

describe("release 1 as it was shipped", async () => {
  const { source, content, site, facts, notes } = await convertWith();
  const old = await loadOldContent(join(source, "content"));
  const { about, office, whyChooseUs, socialMedia, privacy, directory, courseIndex, contact } = old;
  const others = [about, office, whyChooseUs, socialMedia, privacy, directory, courseIndex, contact];

  test("keeps every path, and every reference between pages", () => {
    expect(old.catalogue).toHaveLength(29);
    expect(facts.paths.toSorted()).toEqual(
      ["/", ...[...old.catalogue, ...others].map(({ path }) => path)].sort(),
    );
    expect(facts.redirects).toEqual([{ from: "/solutions/voip", to: "/solutions/voip&vedio" }]);
    expect(notes).toEqual([]);
  });

  test("keeps every phrase of the pages", () => {
    const { name, email, address } = old.realCompany;
    const known = { company: name, email, ...address };
    const now = textsIn(site).join("\n");
    // A text without a space may be an icon's name.
    const lost = textsIn([
      old.catalogue,
      old.home,
      old.heroSlides,
      old.purposes,
      old.notFound,
      others.map((each) => (each === office ? { ...office, map: {} } : each)),
    ])
      .map((text) => text.trim().replace(/\{(company|email|street|city)\}/g, (_, key) => known[key]))
      .filter((text) => text.includes(" ") && !now.includes(text));
    // The carousels' labels are now the app's own words, as are the map's.
    expect(lost).toEqual(["What we do", "Previous slide", "Next slide", "Previous courses", "Next courses"]);
  });

  test("gives each topic the id that its old messages have", () => {
    for (const { topic } of old.catalogue)
      expect(findTopic(facts.topics, topic)).toEqual({ id: toTopicId(topic), label: topic });
  });

  test("adds no dates, articles or people", () => {
    expect(site.courses.flatMap(({ dates }) => dates.items)).toEqual([]);
    expect(["articles", "team", "testimonials"].filter((name) => existsSync(join(content, name)))).toEqual(
      [],
    );
  });

  test("leaves the company's name in company.yml alone", () => {
    const files = readdirSync(content, { recursive: true }).filter((name) => name.endsWith(".yml"));
    expect(files.filter((name) => /linklight/i.test(readFileSync(join(content, name), "utf8")))).toEqual([
      "company.yml",
    ]);
  });
});

test("an owner's edits are kept", async () => {
  const { site, company, facts } = await convertWith({
    "content/company.ts": replacing(
      ["Linklight", "Sample & Søn"],
      ["linklight", "sample"],
      ["Washington", "Sampleton"],
    ),
    "content/services/cabling.ts": replacing(
      ["Everything from outlet to rack.", "No: we're #1, & 100% *sure*"],
      ['scene: "cabling"', 'scene: "own-van"'],
      ['topic: "Cabling"', 'topic: "Câbles & Fibre"'],
    ),
    "art/own-van.svg":
      '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 80 10"><rect width="80" height="10"/></svg>',
    "styles/theme.css": replacing(["#5cc8ff", "#ffcc00"]),
  });

  expect(company).toMatchObject({ name: "Sample & Søn", url: "https://sample.example" });
  expect(facts.company.brandColor).toBe("#ffcc00");
  expect(JSON.stringify(site)).not.toMatch(/linklight/i);
  expect(pageAt(site, "/location").hero.heading).toBe("Find us in Sampleton.");
  expect(pageAt(site, "/advanced-structured")).toMatchObject({
    offers: { heading: "No: we're #1, & 100% *sure*" },
    hero: { picture: { alt: "Drawing: own van" } },
  });
  expect(facts.topics).toContainEqual({ id: "câbles-&-fibre", label: "Câbles & Fibre" });
});

test("a folder that is not release 1's is refused", async () => {
  await expect(convertContent(scratchFolder(), scratchFolder())).rejects.toThrow(
    "has no catalogue.ts, so it is not the content of version 0.1.0.",
  );
});
