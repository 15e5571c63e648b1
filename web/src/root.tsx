import type { ReactNode } from "react";
import { Links, Meta, Outlet, Scripts, useLocation } from "react-router-dom";
import logo from "~/art/logo.svg";
import { useSingleClicks } from "~/browser/use-single-clicks";
import { paths } from "~/content/paths";
import { ScrollMemory } from "~/site/frame/scroll-memory";
import { EarlyClickCatcher, useEarlyClick } from "~/site/loading/early-click";
import { NetworkSign } from "~/site/loading/network-sign";
import { useRecovery } from "~/site/loading/use-recovery";
import type { Route } from "./+types/root";
import "./styles/app.css";
import dashboardStyles from "./styles/dashboard.css?url";
import geist from "./styles/geist-core.woff2";

export { FailurePage as ErrorBoundary } from "~/site/loading/failure-page";

export const links: Route.LinksFunction = () => [
  { rel: "preload", as: "font", type: "font/woff2", href: geist, crossOrigin: "anonymous" },
  { rel: "icon", type: "image/svg+xml", href: logo },
  { rel: "apple-touch-icon", href: "/apple-touch-icon.png" },
];

export function Layout({ children }: { children: ReactNode }) {
  return (
    <html lang="en">
      <head>
        <meta charSet="utf-8" />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <meta name="theme-color" content="#071a2e" />
        <Meta />
        <Links />
        <EarlyClickCatcher />
      </head>
      <body>
        {children}
        <ScrollMemory />
        <Scripts />
      </body>
    </html>
  );
}

export default function App() {
  useRecovery();
  useEarlyClick();
  useSingleClicks();
  const isDashboard = useLocation().pathname.startsWith(paths.dashboard);
  return (
    <>
      {/* With a precedence, React shows the page only once this has loaded. */}
      {isDashboard && <link rel="stylesheet" href={dashboardStyles} precedence="default" />}
      <Outlet />
      <NetworkSign />
    </>
  );
}
