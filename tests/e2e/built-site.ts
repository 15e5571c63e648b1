import { readCompiled } from "../../web/build-steps/compiled";

/** The content that the site under test was built from. */
export const site = readCompiled("site");
export const { company, paths: publicPaths } = readCompiled("facts");
export const catalogue = [...site.services, ...site.courses];
