import { paths } from "~/content/paths";
import type { InformationPage } from "~/content/types";

const page: InformationPage = {
  path: paths.notFound,
  title: "Page not found",
  description: "There is no page at this address.",
  hero: {
    heading: "No route to this page.",
    lead: "The address may be mistyped, or the page may have moved. Everything else is up.",
    scene: "cabling",
  },
};

export const notFound = {
  ...page,
  suggest: (name: string) => `Did you mean ${name}?`,
  exits: [
    { name: "Home", path: paths.home },
    { name: "All services", path: paths.services },
    { name: "All courses", path: paths.courses },
  ],
};
