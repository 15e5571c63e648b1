import { idAt, type PictureOf } from "./catalogue-files";
import { counted, withCount } from "./counts";
import type { OldContent, OldPage } from "./old-content";

export function companyFile(
  { realCompany, socialLinks, footerSocialLinks }: OldContent,
  brandColor?: string,
) {
  const { address, map, social } = realCompany;
  return {
    // Version 0.1.0 had none of these three. The zone is the one that its functions went by.
    locale: "en-US",
    currency: "USD",
    timeZone: "UTC",
    ...realCompany,
    logo: "/media/logo.svg",
    brandColor,
    offices: [{ ...address, map }],
    social: socialLinks.map(({ name, description }) => ({
      network: name,
      url: social[name],
      description,
      inFooter: footerSocialLinks.some((link) => link.name === name),
    })),
  };
}

export function menusFile({ groups, headerEntries, footerColumns, directory, frame, labels }: OldContent) {
  const wordsOf = ([id, { name }]: [string, { name: string }]) => {
    const more = headerEntries.find((entry) => entry.name === name)?.more;
    const footerName = footerColumns[["services", "solutions"].indexOf(id)]?.name;
    const lead = directory.groups.find(({ group }) => group === id)?.lead;
    return [
      id,
      {
        name,
        footerName: footerName === name ? undefined : footerName,
        lead,
        prompt: more?.prompt,
        action: more?.name,
      },
    ] as const;
  };
  return {
    home: headerEntries[0]?.name,
    about: headerEntries[1]?.name,
    ...Object.fromEntries(Object.entries(groups).map(wordsOf)),
    callToAction: labels.talk,
    blurb: frame.blurb,
    firstYear: /\d{4}/.exec(frame.copyright(0))?.[0],
  };
}

export function pageFiles(old: OldContent, pictureOf: PictureOf) {
  const { home, whyChooseUs, directory, featuredServices, otherWays, socialLinks } = old;
  const inMenus = old.headerEntries.flatMap(({ links = [] }) => links);

  function page(source: OldPage, extra: object = {}) {
    const { title, description, hero, path } = source;
    const link = inMenus.find((each) => each.path === path);
    const isOnTop = old.headerEntries.some((entry) => entry.path === path);
    return {
      ...source,
      name: link?.name ?? title,
      summary: link ? counted(link.summary, "accounts", socialLinks.length, "places") : description,
      description: link && description,
      icon: link?.icon,
      menu: link ? "about" : isOnTop ? "top" : "footer",
      hero: { ...hero, picture: pictureOf(hero.scene) },
      ...extra,
    };
  }

  const networks = new Intl.ListFormat("en-GB").format(Object.keys(old.realCompany.social));
  const [chat, phone, email] = otherWays.items.map(({ note }) => note);
  return {
    "pages/home": {
      ...home,
      name: home.title,
      summary: home.description,
      description: undefined,
      hero: { heading: home.heading },
      slides: old.heroSlides.map(({ link, ...slide }) => {
        const service = old.catalogue.some(({ path, group }) => path === link.path && group !== "training");
        const target = service ? { service: idAt(old, link.path) } : { link: link.path };
        return { ...slide, ...target, picture: pictureOf(slide.scene), action: link.name };
      }),
    },
    "pages/services": page(directory, {
      directoryHeading: directory.heading,
      featured: {
        ...featuredServices,
        items: featuredServices.items.map((card) => ({ ...card, service: idAt(old, card.path) })),
      },
    }),
    "pages/courses": page(old.courseIndex),
    "pages/articles": {
      name: "Articles",
      summary: "Articles and case studies from {company}.",
      hero: { heading: "Articles" },
    },
    "pages/contact": page(old.contact, {
      messageHint: old.contactForm.messageHint,
      otherWays: { heading: otherWays.heading, chat, phone, email },
    }),
    "pages/not-found": page(old.notFound),
    "pages/about": page(old.about, {
      order: 1,
      purposes: old.purposes,
      shows: ["team"],
      reasons: old.about.habits,
    }),
    "pages/why-choose-us": page(whyChooseUs, {
      order: 2,
      shows: ["testimonials"],
      specialties: withCount({
        ...whyChooseUs.specialties,
        items: whyChooseUs.specialties.paths.map((path) => idAt(old, path)),
      }),
      benefits: withCount(whyChooseUs.benefits),
    }),
    "pages/locations": page(old.office, { order: 3, shows: ["offices"], officeTags: old.office.card.tags }),
    "pages/social-media": page(old.socialMedia, {
      order: 4,
      description: old.socialMedia.description.replace(networks, "{networks}"),
      shows: ["social"],
    }),
    "pages/privacy": page(old.privacy, { order: 5 }),
  };
}
