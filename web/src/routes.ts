import { index, layout, route, type RouteConfig, type RouteConfigEntry } from "@react-router/dev/routes";
import { readCompiled } from "../compiler/output";
import { paths } from "../schema/paths";

const site = readCompiled("site");

function page(path: string, module: string, id?: string): RouteConfigEntry {
  return route(path.slice(1), `routes/${module}.tsx`, id ? { id } : {});
}

const each = (pages: ({ path: string } | undefined)[], module: string) =>
  pages.flatMap((content) => (content ? page(content.path, module, content.path) : []));

export default [
  layout("routes/site-layout.tsx", [
    index("routes/home.tsx"),
    ...each([site.directory], "services"),
    ...each([site.courseIndex], "courses"),
    ...each(site.services, "service"),
    ...each(site.courses, "course"),
    ...each(site.pages, "page"),
    page(paths.contact, "contact"),
    page(paths.login, "login"),
    page(paths.resetPassword, "reset-password"),
    route("*", "routes/unlisted.tsx"),
  ]),
  route("dashboard", "routes/dashboard.tsx", [
    index("routes/dashboard-inbox.tsx"),
    page("/insights", "dashboard-insights"),
    page("/profile", "dashboard-profile"),
    page("/settings", "dashboard-settings"),
  ]),
] satisfies RouteConfig;
