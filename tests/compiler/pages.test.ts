import { existsSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { findTopic } from "../../functions/src/contract/topic";
import { adding, article, compileWith, page, pageAt, replacing } from "../support/compile";

const names = (links) => links.map(({ name }) => name);
const menu = (site, name) => names(site.frame.entries.find((entry) => entry.name === name).links);

const chosen = {
  "pages/about.yml": adding("specialties:\n  heading: '{Count} chosen'\n  items: [cabling, voip, wireless]"),
  "pages/home.yml": replacing(["service: data-center", "service: cabling"]),
};
const whole = await compileWith(chosen);

describe("deleting a page", async () => {
  const { site, facts, structured, notes } = await compileWith({
    ...chosen,
    "services/cabling.yml": null,
    "courses/cloud-course.yml": null,
  });

  test.each([
    ["the menus", (each) => menu(each, "Services"), ["Structure Cabling", "24/7 Help Desk", "Wireless"]],
    [
      "the footer",
      (each) => names(each.frame.footer.columns[0].links),
      ["Structure Cabling", "24/7 Help Desk", "Wireless", "All services"],
    ],
    ["the grid", (each) => names(each.home.services.items), ["Structure Cabling", "Mobile Apps"]],
    ["the carousel", (each) => names(each.home.trainings.courses), ["Cloud Services", "Wireless Solutions"]],
    ["related lists", (each) => names(pageAt(each, "/solutions/datacenter").related), ["Structure Cabling"]],
  ])("takes it out of %s", (_, listed, before) => {
    expect(listed(whole.site)).toEqual(before);
    expect(listed(site)).toEqual(before.slice(1));
  });

  test("leaves no trace of its address", () => {
    expect(JSON.stringify([site, facts, structured])).not.toMatch(
      /advanced-structured|cables\.html|cources\/cloud/,
    );
  });

  test("changes the counts in copy", () => {
    expect(pageAt(whole.site, "/aboutus").specialties.heading).toBe("Three chosen");
    expect(pageAt(site, "/aboutus").specialties.heading).toBe("Two chosen");
  });

  test("tells the owner what was left out, in case a name was mistyped", () => {
    expect(whole.notes).toEqual([]);
    expect(notes).toContain(
      'services/data-center.yml, related.1: "cabling" is not in services, so it is left out.',
    );
  });
});

test("former and short paths redirect to their page", () => {
  expect(whole.facts.redirects).toEqual([
    { from: "/cables.html", to: "/advanced-structured" },
    { from: "/câblage", to: "/advanced-structured" },
    { from: "/solutions/voip", to: "/solutions/voip&vedio" },
  ]);
  expect(whole.site.inbox.pageNames["/cables.html"]).toBe("Structure Cabling");
});

test("an article shows on the services that it names, and on no other", () => {
  const shown = whole.site.services.filter(({ articles }) => articles);
  expect(shown).toMatchObject([
    {
      path: "/solutions/datacenter",
      articles: { heading: "Case studies", cards: [{ path: "/articles/sample-case-study" }] },
    },
  ]);
  expect(names(pageAt(whole.site, "/articles/sample-case-study").services)).toEqual(["Data Center Design"]);
});

test("a draft is nowhere on the live site, and shows while editing", async () => {
  const draft = {
    "articles/sample-draft.md": replacing([
      "draft: true",
      "draft: Yes\ncategory: Sample drafts\nservices: [voip]",
    ]),
  };
  const { site, facts, structured, read } = await compileWith(draft);
  expect(JSON.stringify([site, facts, structured, read("public/articles/feed.xml")])).not.toMatch(
    /sample.draft/i,
  );
  const editing = await compileWith(draft, { withDrafts: true });
  expect(pageAt(editing.site, "/solutions/voip&vedio").articles.cards).toMatchObject([
    { title: "Sample draft" },
  ]);
});

test("an article waits for its date in the company's zone, and the owner is told", async () => {
  const compileAt = (now) => compileWith({ "articles/later.md": article("Text.") }, { now: new Date(now) });
  const before = await compileAt("2026-04-01T03:59Z");
  expect(JSON.stringify([before.site, before.read("public/articles/feed.xml")])).not.toContain(
    "/articles/later",
  );
  expect(before.notes).toEqual([expect.stringMatching(/later.md.*has not come yet/)]);
  expect(pageAt((await compileAt("2026-04-01T04:00Z")).site, "/articles/later")).toBeDefined();
});

test("a long index is parted into pages that list each article once", async () => {
  const many = Array.from({ length: 24 }, (_, index) => [`articles/sample-${index}.md`, article("Text.")]);
  const { site } = await compileWith(Object.fromEntries(many));
  const pages = site.articleLists.filter(({ base }) => base === "/articles");
  expect(pages).toMatchObject([
    { path: "/articles", older: "/articles/page/2" },
    { path: "/articles/page/2", newer: "/articles" },
  ]);
  const listed = pages.flatMap(({ latest = [], cards }) => [latest, cards].flat());
  expect(listed.map(({ path }) => path)).toEqual(site.articles.map(({ path }) => path));
});

test("a category has a page of its own, which its articles link to and a wrong address can suggest", () => {
  const { articles, articleLists, notFound } = whole.site;
  const { path, categoryPath } = articles.find(({ category }) => category === "Networks");
  expect(articleLists.find((list) => list.path === categoryPath)).toMatchObject({
    hero: { heading: "Articles: Networks" },
    cards: [{ path }],
  });
  expect(notFound.pages.map((each) => each.path)).toEqual(expect.arrayContaining([path, categoryPath]));
});

test("a topic keeps its id when its label, its page's name or its file's name changes", async () => {
  const { facts } = await compileWith({
    "services/cabling.yml": replacing(["topic: Cabling", "topic: Copper and fibre"]),
    "services/wireless.yml": replacing(["name: Wireless", "name: Wi-Fi"]),
    "services/voip.yml": null,
    "services/phones.yml": page("Phones", "topicId: voip"),
    "company.yml": replacing(["label: Jobs", "label: Work with us"]),
  });
  const ids = ({ topics }) => topics.map(({ id }) => id).sort();
  expect(ids(facts)).toEqual(ids(whole.facts));
  expect(["Cabling", "Wireless", "VoIP", "Careers"].map((old) => findTopic(facts.topics, old).label)).toEqual(
    ["Copper and fibre", "Wi-Fi", "Phones", "Work with us"],
  );
});

test("a name, a summary and a hero make a page", async () => {
  const { site } = await compileWith({
    "services/least.yml": page("Least service"),
    "courses/least-course.yml": page("Least course"),
    "pages/least.yml": page("Least page"),
  });
  for (const path of ["/services/least", "/cources/least-course", "/least"])
    expect(pageAt(site, path)).toMatchObject({
      description: "Sample summary",
      hero: { heading: "Sample heading" },
      facts: [],
    });
  expect(menu(site, "Services")).toContain("Least service");
  expect(menu(site, "Training")).toContain("Least course");
  expect(menu(site, "About")).toContain("Least page");
});

test("a site with no services, courses, articles or people has no menus or pages for them", async () => {
  const gone = [
    "services",
    "courses",
    "articles",
    "team",
    "testimonials",
    "pages/about.yml",
    "pages/locations.yml",
    "pages/courses.yml",
  ];
  const { site, facts, publicFile } = await compileWith({
    ...Object.fromEntries(gone.map((name) => [name, null])),
    "pages/home.yml": page("Sample home"),
    "company.yml": (text) => text.slice(0, text.indexOf("offices:")),
  });
  expect(facts.paths).toEqual(["/", "/contact", "/privacy"]);
  expect(facts.topics).toEqual([]);
  expect(site.frame.entries).toEqual([
    { name: "Home", path: "/" },
    { name: "Contact Us", path: "/contact" },
  ]);
  expect(site.frame.footer.columns).toEqual([
    { name: "Company", links: [{ name: "Privacy", path: "/privacy" }] },
  ]);
  expect(existsSync(publicFile("articles/feed.xml"))).toBe(false);
});
