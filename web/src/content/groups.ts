import type { Group } from "./page-links";
import { paths } from "./paths";

/** What each part of the catalogue is called, and the page that lists it. */
export const groups: Record<Group, { name: string; path: string }> = {
  solutions: { name: "Our Solutions", path: `${paths.services}#solutions` },
  services: { name: "Services", path: `${paths.services}#services` },
  software: { name: "Software & Data", path: `${paths.services}#software` },
  network: { name: "Network & Security", path: `${paths.services}#network` },
  training: { name: "Training", path: paths.courses },
};
