import { labels } from "~/wording/labels";
import type { NavigationLink } from "@compiler/assemble/links";
import { company } from "~/company/company";
import { paths } from "~/routing/paths";
import { SiteLink } from "./site-link";

export interface Trail {
  parent?: NavigationLink;
  current: string;
}

export function Breadcrumbs({ parent = { name: company.home, path: paths.home }, current }: Trail) {
  return (
    <nav aria-label={labels.breadcrumb} className="eyebrow">
      <ol className="flex flex-wrap gap-x-2.5">
        <li>
          <SiteLink to={parent.path} className="py-1.5 hover:text-white">
            {parent.name}
          </SiteLink>
        </li>
        <li aria-hidden>/</li>
        <li aria-current="page" className="text-brand">
          {current}
        </li>
      </ol>
    </nav>
  );
}
