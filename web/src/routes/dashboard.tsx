import { Dashboard } from "~/inbox/frame/dashboard";
import type { Loaded } from "~/routing/packed";
import { site } from "~/routing/site.server";

export const loader = () => site.inbox;

/** The query changes with every view, search and open message, and the topics never do. */
export const shouldRevalidate = () => false;

// The pages set their own titles, which carry the unread count.
export const meta = () => [{ name: "robots", content: "noindex" }];

export default function DashboardRoute({ loaderData }: Loaded<typeof loader>) {
  return <Dashboard site={loaderData} />;
}
