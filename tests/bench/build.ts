import { appendFileSync, cpSync, mkdirSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import sharp from "sharp";
import { runQuietly } from "../../scripts/terminal/run";
import { siteFolders } from "../../web/folders";
import { judge, printMachine } from "./measure";

const PHOTOGRAPHS = 100;
const ARTICLES_A_PHOTOGRAPH = 3;
const PARAGRAPH = "A sample paragraph, with **emphasis** and a [link](/contact). ".repeat(8);
const BODY = `## Sample heading\n\n${PARAGRAPH}\n\n\`\`\`sh\nping -c 3 192.0.2.1\n\`\`\`\n\n`.repeat(6);

/** As large as the editor saves one. The noise is new each time, so the cache cannot know it. */
async function photograph() {
  const noise = { type: "gaussian", mean: 128, sigma: 40 };
  const small = await sharp({ create: { width: 240, height: 160, channels: 3, noise } })
    .png()
    .toBuffer();
  return sharp(small).resize(2400, 1600).jpeg().toBuffer();
}

async function writeContent(folder, photographs) {
  cpSync("tests/content", folder, { recursive: true });
  for (let index = 0; index < photographs; index++)
    writeFileSync(join(folder, `media/photo-${index}.jpg`), await photograph());
  for (let index = 0; index < photographs * ARTICLES_A_PHOTOGRAPH; index++) {
    const picture = `picture:\n  photo: /media/photo-${index % photographs}.jpg\n  alt: Sample noise`;
    const matter = `title: Sample ${index}\ndate: 2026-01-01\nsummary: A sample.\ncategory: Sample ${index % 5}\n${picture}`;
    writeFileSync(join(folder, `articles/sample-${index}.md`), `---\n${matter}\n---\n${BODY}`);
  }
}

const { pictureCache } = siteFolders();
mkdirSync(pictureCache, { recursive: true });

async function timedBuild() {
  const [before, start] = [new Set(readdirSync(pictureCache)), performance.now()];
  await runQuietly("npm", ["run", "--silent", "build"]);
  const seconds = Math.round((performance.now() - start) / 1000);
  return { seconds, made: readdirSync(pictureCache).filter((name) => !before.has(name)) };
}

async function measure(photographs) {
  const content = (process.env.LINKLIGHT_CONTENT = mkdtempSync(join(tmpdir(), "linklight-bench-")));
  await writeContent(content, photographs);
  const first = await timedBuild();
  appendFileSync(join(content, "articles/sample-article.md"), "\nOne more sentence.\n");
  const next = await timedBuild();

  for (const name of [...first.made, ...next.made]) rmSync(join(pictureCache, name));
  for (const folder of [content, dirname(siteFolders().build)]) rmSync(folder, { recursive: true });
  return {
    articles: photographs * ARTICLES_A_PHOTOGRAPH,
    photographs,
    "first s": first.seconds,
    "pictures made": first.made.length,
    "next s": next.seconds,
    "pictures redone": next.made.length,
  };
}

printMachine();
const rows = [await measure(0), await measure(PHOTOGRAPHS / 4), await measure(PHOTOGRAPHS)];
console.table(rows);

const [none, quarter, all] = rows.map((row) => row["first s"]);
const growth = (all - none) / (quarter - none);
judge(`Four times the content adds ${growth.toFixed(1)} times the time`, growth <= 5, "at most 5");
const redone = rows.at(-1)["pictures redone"];
judge(`${redone} pictures redone after one edit`, redone === 0, "none");
