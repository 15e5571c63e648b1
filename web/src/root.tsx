import type { ReactNode } from "react";
import { Links, Meta, Outlet, Scripts, useLocation, type LinksFunction } from "react-router-dom";
import "compiled:theme";
import { paths } from "@schema/paths";
import { useSingleClicks } from "~/browser/use-single-clicks";
import { company } from "~/company";
import { EarlyClickCatcher, useEarlyClick } from "~/site/frame/early-click";
import { ScrollMemory } from "~/site/frame/navigation";
import { NetworkStatus } from "~/site/frame/network-status";
import { useRecovery } from "~/site/frame/recovery";
import "./styles/app.css";
import dashboardStyles from "./styles/dashboard.css?url";
import geist from "./styles/geist-core.woff2";

export { FailurePage as ErrorBoundary } from "~/site/frame/network-status";

export const links: LinksFunction = () => [
  { rel: "preload", as: "font", type: "font/woff2", href: geist, crossOrigin: "anonymous" },
  { rel: "icon", href: company.logo.width === company.logo.height ? company.logo.src : "/favicon.ico" },
  { rel: "apple-touch-icon", href: "/apple-touch-icon.png" },
];

export function Layout({ children }: { children: ReactNode }) {
  return (
    <html lang={company.locale}>
      <head>
        <meta charSet="utf-8" />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <meta name="theme-color" content={company.ink} />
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
      <NetworkStatus />
    </>
  );
}
