import { existsSync } from "node:fs";
import { join } from "node:path";
import { build, type Plugin } from "esbuild";
import { icons } from "lucide";
import { iconName } from "../../web/schema/artwork";
import { Failure } from "../terminal/failure";

/** Only what changes shape is spelt out. Any other field moves across under its own name. */
type Rest = Record<string, unknown>;
export type WithScene = Rest & { scene?: string };
type Section = Rest & { items: WithScene[] };
type Link = { name: string; path: string };
type Cell = string | { text: string; state: string };

export interface OldFigure extends Rest {
  kind: "terminal" | "table" | "diagram";
  lines?: string[];
  rows?: Cell[][];
}

export interface OldCataloguePage extends Rest, Link {
  group: string;
  topic: string;
  topicId?: string;
  hero: WithScene;
  facts: { label: string; value: string }[];
  related: string[];
  course?: string;
  cardScene?: string;
  offers?: Section;
  showcase?: Section;
  exhibit?: Rest & { figure: OldFigure };
  lab?: OldFigure;
  roadmap?: { stages: { topics: unknown[] }[] };
}

export type OldPage = Rest & { path: string; title: string; description: string; hero: WithScene };

export interface OldContent {
  realCompany: Rest & { address: Rest; map: Rest; social: Record<string, string> };
  catalogue: OldCataloguePage[];
  groups: Record<string, Link>;
  headerEntries: (Link & { links?: (Link & Rest)[]; more?: Link & { prompt: string } })[];
  footerColumns: { name: string }[];
  shortPaths: Record<string, string>;
  socialLinks: { name: string; description: string }[];
  footerSocialLinks: { name: string }[];
  featuredServices: Rest & { items: (Rest & Link)[] };
  purposes: Rest[];
  frame: { blurb: string; copyright: (year: number) => string };
  labels: { talk: string };
  home: Rest & { title: string; description: string; heading: string };
  heroSlides: (WithScene & { link: Link })[];
  about: OldPage;
  office: OldPage & { card: { tags: string[] } };
  whyChooseUs: OldPage & { specialties: Rest & { paths: string[] }; benefits: Section };
  socialMedia: OldPage;
  privacy: OldPage;
  directory: OldPage & { groups: { group: string; lead: string }[] };
  courseIndex: OldPage;
  notFound: OldPage;
  contact: OldPage;
  contactForm: { messageHint: string };
  otherWays: { heading: string; items: { note: string }[] };
}

const MODULES = [
  ..."catalogue groups navigation short-paths social-links featured-services purpose frame labels".split(" "),
  ..."home hero-slides about location why-choose-us social-media privacy directory course-index not-found contact"
    .split(" ")
    .map((name) => `pages/${name}`),
];

// Runs before the copy is put together, so that the copy has a placeholder wherever it named the company.
const WITH_PLACEHOLDERS = `
import { company } from "./company";
export const realCompany = structuredClone(company);
Object.assign(company, { name: "{company}", email: "{email}" });
Object.assign(company.address, { street: "{street}", city: "{city}" });`;

function standIns(folder: string): Plugin {
  const sources: Record<string, string> = {
    placeholders: WITH_PLACEHOLDERS,
    lucide: Object.keys(icons)
      .map((name) => `export const ${name} = "${iconName(name)}";`)
      .join("\n"),
    "./brand-logos": "export const brandLogo = () => ({});",
    "./company-phone": "export const companyPhone = {};",
  };
  return {
    name: "stand-ins",
    setup(bundler) {
      bundler.onResolve({ filter: /./ }, ({ path }) =>
        path in sources ? { path, namespace: "stand-in" } : undefined,
      );
      bundler.onLoad({ filter: /./, namespace: "stand-in" }, ({ path }) => ({
        contents: sources[path],
        resolveDir: folder,
      }));
    },
  };
}

/** Runs the TypeScript in an earlier version's `web/src/content`, and returns what it exports. */
export async function loadOldContent(folder: string) {
  if (!existsSync(join(folder, "catalogue.ts")))
    throw new Failure(`${folder} has no catalogue.ts, so it is not the content of version 0.1.0.`);
  const contents = ["placeholders", ...MODULES.map((name) => `./${name}`)]
    .map((path) => `export * from "${path}";`)
    .join("\n");
  const { outputFiles } = await build({
    stdin: { contents, resolveDir: folder },
    alias: { "~/content": folder },
    tsconfigRaw: {},
    plugins: [standIns(folder)],
    bundle: true,
    format: "esm",
    write: false,
    logLevel: "silent",
  }).catch(({ message }: Error) => {
    throw new Failure(`The old content cannot be read. ${message}`);
  });
  return (await import(
    `data:text/javascript,${encodeURIComponent(outputFiles[0]?.text ?? "")}`
  )) as OldContent;
}
