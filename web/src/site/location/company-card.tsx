import { company } from "~/content/company";
import { contactLinks } from "~/content/contact-links";
import { office } from "~/content/pages/location";
import { mapLinks } from "./map-links";

export function CompanyCard() {
  const { card } = office;
  const { street, city, region } = company.address;
  const rows = [
    { label: card.address, text: `${street}, ${city}, ${region}`, href: mapLinks.page },
    { label: card.phone, text: company.phone, href: contactLinks.phone },
    { label: card.email, text: company.email, href: contactLinks.email },
    { label: card.website, text: new URL(company.url).host, href: company.url },
  ];

  return (
    <div className="flex flex-col rounded-lg border border-line p-6 md:p-8">
      <h2 className="text-h3">{company.name}</h2>
      <dl className="mt-5 flex-1">
        {rows.map(({ label, text, href }) => (
          <div key={label} className="border-t border-line py-3.5">
            <dt className="eyebrow">{label}</dt>
            <dd className="mt-0.5">
              <a href={href} className="link wrap-anywhere">
                {text}
              </a>
            </dd>
          </div>
        ))}
      </dl>
      <ul className="mt-2 flex flex-wrap gap-2 text-meta font-medium text-ink">
        {card.tags.map((tag) => (
          <li key={tag} className="rounded-sm bg-tint px-2.5 py-1">
            {tag}
          </li>
        ))}
      </ul>
    </div>
  );
}
