import { readFileSync } from "node:fs";
import { join } from "node:path";
import type { SiteFacts } from "../../web/compiler/publish/facts";
import { siteFolders } from "../../web/folders";

/** The company and the pages, as of the last build. */
export const siteFacts = () =>
  JSON.parse(readFileSync(join(siteFolders().build, "facts.json"), "utf8")) as SiteFacts;
