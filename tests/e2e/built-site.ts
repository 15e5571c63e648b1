import { readCompiled } from "../../web/compiler/output";

/** The content that the site under test was built from. */
export const site = readCompiled("site");
export const { company, paths: publicPaths } = readCompiled("facts");
export const catalogue = [...site.services, ...site.courses];

/** Words that are in the code of Firebase, the editor and the Markdown parser, however it is minified. */
export const PRIVATE_CODE = /@firebase\/app|sveltia|markedjs/i;
