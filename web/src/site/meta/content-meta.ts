import type { CoursePage, InformationPage, ServicePage } from "~/content/types";
import { pageMeta } from "./page-meta";
import { breadcrumbData, catalogueData } from "./structured-data";

export function cataloguePageMeta(page: ServicePage | CoursePage) {
  const { hero, description, path } = page;
  return [...pageMeta({ title: hero.heading, description, path }), ...catalogueData(page)];
}

export function informationPageMeta(page: InformationPage) {
  return [...pageMeta(page), breadcrumbData({ name: page.title, path: page.path })];
}
