import { index, layout, route, type RouteConfig } from "@react-router/dev/routes";

export default [
  layout("routes/site-layout.tsx", [
    index("routes/home.tsx"),
    route("contact", "routes/contact.tsx"),
    route("contact/sent", "routes/contact-sent.tsx"),
    route("login", "routes/login.tsx"),
    route("reset-password", "routes/reset-password.tsx"),
  ]),
  route("dashboard", "routes/dashboard.tsx", [
    index("routes/dashboard-inbox.tsx"),
    route("insights", "routes/dashboard-insights.tsx"),
    route("profile", "routes/dashboard-profile.tsx"),
    route("settings", "routes/dashboard-settings.tsx"),
  ]),
] satisfies RouteConfig;
