import type { OfficeCard as Office } from "@compiler/assemble/company";
import { company } from "~/company/company";

export function OfficeCard({ name, address, hours, phone, dial, map, tags }: Office & { tags: string[] }) {
  const rows = [
    { label: "Address", text: address, href: map?.page },
    { label: "Hours", text: hours },
    { label: "Phone", text: phone, href: dial },
    { label: "E-mail", text: company.email, href: company.links.email },
    { label: "Website", text: new URL(company.url).host, href: company.url },
  ].filter(({ text }) => text);

  return (
    <div className="flex flex-col rounded-lg border border-line p-6 md:p-8">
      <h2 className="text-h3">{name}</h2>
      <dl className="mt-5 flex-1">
        {rows.map(({ label, text, href }) => (
          <div key={label} className="border-t border-line py-3.5">
            <dt className="eyebrow">{label}</dt>
            <dd className="mt-0.5">
              {href ? (
                <a href={href} className="link wrap-anywhere">
                  {text}
                </a>
              ) : (
                text
              )}
            </dd>
          </div>
        ))}
      </dl>
      <ul className="mt-2 flex flex-wrap gap-2 text-meta font-medium text-ink">
        {tags.map((tag) => (
          <li key={tag} className="rounded-sm bg-tint px-2.5 py-1">
            {tag}
          </li>
        ))}
      </ul>
    </div>
  );
}
