import { company } from "~/content/company";
import { groups } from "~/content/groups";
import { labels } from "~/content/labels";
import type { NavigationLink } from "~/content/navigation";
import { paths } from "~/content/paths";
import type { CoursePage, ServicePage } from "~/content/types";

const jsonLd = (type: string, fields: object) => ({
  "script:ld+json": { "@context": "https://schema.org", "@type": type, ...fields },
});

const identity = { "@id": `${company.url}/#organization`, name: company.name, url: company.url };

export function organizationData() {
  const { street, city, region, country } = company.address;
  return jsonLd("Organization", {
    ...identity,
    logo: `${company.url}/apple-touch-icon.png`,
    telephone: company.phone,
    email: company.email,
    sameAs: Object.values(company.social),
    address: {
      "@type": "PostalAddress",
      streetAddress: street,
      addressLocality: city,
      addressRegion: region,
      addressCountry: country,
    },
  });
}

export function breadcrumbData(...trail: NavigationLink[]) {
  return jsonLd("BreadcrumbList", {
    itemListElement: [{ name: labels.home, path: paths.home }, ...trail].map(({ name, path }, index) => ({
      "@type": "ListItem",
      position: index + 1,
      name,
      item: company.url + path,
    })),
  });
}

export function catalogueData(page: ServicePage | CoursePage) {
  const shared = {
    name: page.hero.heading,
    description: page.description,
    url: company.url + page.path,
    provider: { "@type": "Organization", ...identity },
  };
  const offering =
    page.group === "training"
      ? jsonLd("Course", {
          ...shared,
          teaches: page.roadmap.stages.flatMap(({ topics }) => topics.map(({ title }) => title)),
          hasCourseInstance: { "@type": "CourseInstance", courseMode: "Onsite" },
        })
      : jsonLd("Service", { ...shared, serviceType: page.offers.items.map(({ title }) => title) });

  return [offering, breadcrumbData(groups[page.group], { name: page.topic, path: page.path })];
}
