import { index, layout, route, type RouteConfig, type RouteConfigEntry } from "@react-router/dev/routes";
import { catalogue } from "./content/catalogue";
import { paths } from "./content/paths";

function page(path: string, module: string, id?: string): RouteConfigEntry {
  return route(path.slice(1), `routes/${module}.tsx`, id ? { id } : {});
}

export default [
  layout("routes/site-layout.tsx", [
    index("routes/home.tsx"),
    page(paths.services, "services"),
    page(paths.courses, "courses"),
    ...catalogue.map(({ path, group }) => page(path, group === "training" ? "course" : "service", path)),
    page(paths.about, "about"),
    page(paths.location, "location"),
    page(paths.whyChooseUs, "why-choose-us"),
    page(paths.socialMedia, "social-media"),
    page(paths.privacy, "privacy"),
    page(paths.contact, "contact"),
    page(paths.login, "login"),
    page(paths.resetPassword, "reset-password"),
    route("*", "routes/not-found.tsx"),
  ]),
  route("dashboard", "routes/dashboard.tsx", [
    index("routes/dashboard-inbox.tsx"),
    page("/insights", "dashboard-insights"),
    page("/profile", "dashboard-profile"),
    page("/settings", "dashboard-settings"),
  ]),
] satisfies RouteConfig;
