import type { Site } from "../assemble/site";
import type { Content } from "../resolve/resolve-content";

/** What the commands need to know of a build. An installed package has this, and no content. */
export function siteFacts(content: Content, site: Site) {
  const { company, services, courses, pages, articles } = content;
  const listed = [site.home, site.directory, site.courseIndex, site.contact, ...site.articleLists];
  const moved = [...services, ...courses, ...pages, ...articles];
  return {
    company,
    topics: site.inbox.topicGroups.flatMap(({ topics }) => topics),
    paths: [...listed, ...moved].flatMap((page) => page?.path ?? []),
    redirects: moved.flatMap(({ path, aliases }) =>
      [...new Set(aliases)].filter((alias) => alias !== path).map((from) => ({ from, to: path })),
    ),
    filesWithSampleDates: courses
      .filter(({ dates }) => dates.some(({ sample }) => sample))
      .map(({ file }) => file),
  };
}

export type SiteFacts = ReturnType<typeof siteFacts>;
