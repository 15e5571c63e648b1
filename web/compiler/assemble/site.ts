import type { Assets } from "../pictures/assets";
import { sceneOf, type Content } from "../resolve/resolve-content";
import { articleLists, articlePages } from "./articles";
import { courseCards, coursePages, servicePages, topicGroups } from "./catalogue";
import { courseDays } from "./course-dates";
import { frameOf } from "./frame";
import {
  contactPage,
  courseIndexPage,
  directoryPage,
  homePage,
  notFoundPage,
  otherPages,
  pageNames,
} from "./pages";

/** Each page's data, as its route's loader hands it on. */
export function assembleSite(content: Content, assets: Assets, now: Date) {
  const courses = coursePages(content, now);
  const cards = courseCards(content, () => sceneOf("classroom", assets));
  return {
    frame: frameOf(content, assets, now),
    home: homePage(content, cards),
    directory: directoryPage(content),
    courseIndex: courseIndexPage(content, cards),
    contact: contactPage(content, courses),
    notFound: notFoundPage(content),
    services: servicePages(content, assets),
    courses,
    pages: otherPages(content, assets),
    articles: articlePages(content),
    articleLists: articleLists(content),
    inbox: {
      topicGroups: topicGroups(content),
      pageNames: pageNames(content),
      courseDays: courseDays(courses, content.company),
    },
  };
}

export type Site = ReturnType<typeof assembleSite>;
export type ArticlePage = Site["articles"][number];
export type ArticleList = Site["articleLists"][number];
