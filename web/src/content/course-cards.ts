import { catalogue } from "./catalogue";
import type { Scene } from "./types";

export interface CourseSummary {
  path: string;
  name: string;
  scene: Scene;
  topics: string[];
}

export const courseCards: CourseSummary[] = catalogue
  .filter((page) => page.group === "training")
  .map(({ path, name, cardScene, roadmap }) => ({
    path,
    name,
    scene: cardScene,
    topics: roadmap.stages.flatMap(({ topics }) => topics.map(({ title }) => title)),
  }));
