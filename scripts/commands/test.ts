import { withTestSuite } from "../emulators/test-suite";
import { buildIfStale } from "../project/build";
import { ensureChromium } from "../setup/chromium";
import { ensureGreenMail } from "../setup/greenmail";
import { Failure } from "../terminal/failure";
import { run, runQuietly } from "../terminal/run";

const vitest = (project: string, filters: string[] = []) =>
  run("vitest", ["run", "--project", project, ...filters]);

async function playwright(args: string[]) {
  await run("playwright", ["test", ...args], { env: { CHROMIUM_PATH: await ensureChromium() } });
}

/** Tests of behaviour have content of their own, so that no edit of the site's can break them. */
const OWN_CONTENT = "tests/content";

async function withOwnContent(work: () => Promise<void>, options?: Parameters<typeof withTestSuite>[1]) {
  process.env.LINKLIGHT_CONTENT = OWN_CONTENT;
  await withTestSuite(work, options);
}

const testContent = (filters: string[] = []) =>
  withTestSuite(() => playwright([...filters, "--project=content"]), { only: ["hosting"] });

async function checkCode() {
  await runQuietly("npm", ["run", "--silent", "typecheck"]);
  await runQuietly("npm", ["run", "--silent", "lint"]);
  console.log("Types, lint and formatting are clean.");
}

const PARTS: Record<string, (filters: string[]) => Promise<void>> = {
  // The check for unused code reads the routes, which come from the content.
  lint: () => buildIfStale().then(checkCode),
  unit: (filters) => vitest("unit", filters),
  components: (filters) => vitest("components", filters),
  commands: (filters) => buildIfStale().then(() => vitest("commands", filters)),
  content: testContent,
  api: (filters) => withOwnContent(() => vitest("api", filters)),
  jobs: (filters) => ensureGreenMail().then(() => withOwnContent(() => vitest("jobs", filters))),
  browser: (filters) => withOwnContent(() => playwright([...filters, "--project=product"])),
  site: (filters) => withOwnContent(() => playwright([...filters, "--project=site"]), { only: ["hosting"] }),
  editor: (filters) => playwright([...filters, "--project=editor"]),
};

/** Waits for both even if one fails, so that no emulator is left behind. */
async function sideBySide(...jobs: Promise<unknown>[]) {
  await Promise.allSettled(jobs);
  await Promise.all(jobs);
}

/** The commands mostly wait for the emulators, which leaves a core for the checks that need none. */
async function testEverything() {
  await ensureGreenMail();
  await buildIfStale();
  await sideBySide(
    checkCode().then(async () => console.log(await runQuietly("vitest", ["run", "--project", "unit", "--project", "components"]))),
    vitest("commands"),
  );
  await testContent();
  await withOwnContent(async () => {
    await sideBySide(vitest("api"), vitest("jobs"));
    await playwright(["--project=product", "--project=site", "--project=editor"]);
  });
}

/** Runs one part of the tests, narrowed by `filters`, or all of them. */
export async function test(part: string | undefined, filters: string[]) {
  if (!part) return testEverything();
  const runPart = PARTS[part];
  if (!runPart)
    throw new Failure(`There is no part "${part}". Choose from ${Object.keys(PARTS).join(", ")}.`);
  await runPart(filters);
}
