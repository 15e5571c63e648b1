import type { CoursePage, ServicePage } from "./types";

/** Read at build time only, by loaders and build steps: importing it in a component would ship every page's copy. */
export const catalogue: (ServicePage | CoursePage)[] = [];
