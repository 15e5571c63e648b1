import { paths, previewImage } from "../../schema/paths";
import type { CoursePage, ServicePage } from "../assemble/catalogue";
import type { NavigationLink } from "../assemble/links";
import type { Site } from "../assemble/site";
import type { Content } from "../resolve/resolve-content";

const AVAILABILITY = { open: "InStock", few: "LimitedAvailability", full: "SoldOut" };

const thing = (type: string, fields: object) => ({ "@type": type, ...fields });

/** What each page says of itself to search engines, in schema.org's terms, by the page's path. */
export function structuredData(site: Site, { company, menus }: Content): Record<string, object[]> {
  const { url, name, currency, offices } = company;
  const provider = thing("Organization", { "@id": `${url}/#organization`, name, url });
  const addresses = offices.map(({ street, city, region, postcode, country }) =>
    thing("PostalAddress", {
      streetAddress: street,
      addressLocality: city,
      addressRegion: region,
      postalCode: postcode,
      addressCountry: country,
    }),
  );
  const organization = {
    ...provider,
    logo: `${url}/apple-touch-icon.png`,
    telephone: company.phone,
    email: company.email,
    vatID: company.taxNumber,
    sameAs: company.social.flatMap((account) => account.url ?? []),
    address: addresses.length > 1 ? addresses : addresses[0],
  };

  const breadcrumbs = (...links: NavigationLink[]) =>
    thing("BreadcrumbList", {
      itemListElement: [{ name: menus.home, path: paths.home }, ...links].map((link, index) =>
        thing("ListItem", { position: index + 1, name: link.name, item: url + link.path }),
      ),
    });

  const courseInstances = ({ dates, path }: CoursePage) =>
    dates.items.map(({ start, end, place, isOnline, amount, availability }) =>
      thing("CourseInstance", {
        courseMode: isOnline ? "Online" : "Onsite",
        startDate: start,
        endDate: end,
        location: isOnline
          ? thing("VirtualLocation", { url: url + path })
          : thing("Place", { name: place, address: place }),
        offers: thing("Offer", {
          ...(amount !== undefined && { price: amount, priceCurrency: currency }),
          availability: `https://schema.org/${AVAILABILITY[availability]}`,
          url: `${url + path}#dates`,
        }),
      }),
    );

  const offering = (page: CoursePage | ServicePage, type: string, fields: object) =>
    [
      page.path,
      [
        thing(type, {
          name: page.title,
          description: page.description,
          url: url + page.path,
          provider,
          ...fields,
        }),
        breadcrumbs(page.parent, { name: page.topic, path: page.path }),
      ],
    ] as const;

  const plainPages = [site.directory, site.courseIndex, site.contact, ...site.articleLists, ...site.pages];
  const showsOffices = (path: string) =>
    site.pages.some((page) => page.path === path && page.offices.length > 0);
  const byPath = [
    [paths.home, [organization]] as const,
    ...plainPages
      .filter((page) => page !== undefined)
      .map(
        ({ title, path }) =>
          [
            path,
            [breadcrumbs({ name: title, path }), ...(showsOffices(path) ? [organization] : [])],
          ] as const,
      ),
    ...site.services.map((page) =>
      offering(page, "Service", { serviceType: page.offers?.items.map(({ title }) => title) }),
    ),
    ...site.courses.map((page) =>
      offering(page, "Course", {
        teaches: page.roadmap?.stages.flatMap(({ topics }) => topics.map(({ title }) => title)),
        hasCourseInstance:
          page.dates.items.length > 0
            ? courseInstances(page)
            : thing("CourseInstance", { courseMode: "Onsite" }),
      }),
    ),
    ...site.articles.map(({ path, title, summary, date, author, category, parent }) => {
      const article = thing("Article", {
        headline: title,
        description: summary,
        datePublished: date,
        articleSection: category,
        image: url + previewImage.pathFor(path),
        mainEntityOfPage: url + path,
        author: author && author !== name ? thing("Person", { name: author }) : provider,
        publisher: provider,
      });
      return [path, [article, breadcrumbs(parent, { name: title, path })]] as const;
    }),
  ];
  return Object.fromEntries(
    byPath.map(([path, things]) => [
      path,
      things.map((each) => ({ "@context": "https://schema.org", ...each })),
    ]),
  );
}
