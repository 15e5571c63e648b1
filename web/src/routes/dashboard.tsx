import { pageNames } from "~/content/page-names";
import { topicGroups } from "~/content/topics";
import { Dashboard } from "~/inbox/frame/dashboard";
import type { Route } from "./+types/dashboard";

export const loader = () => ({ topicGroups, pageNames });

/** The query changes with every view, search and open message, and the topics never do. */
export const shouldRevalidate = () => false;

// The pages set their own titles, which carry the unread count.
export const meta = () => [{ name: "robots", content: "noindex" }];

export default function DashboardRoute({ loaderData }: Route.ComponentProps) {
  return <Dashboard site={loaderData} />;
}
