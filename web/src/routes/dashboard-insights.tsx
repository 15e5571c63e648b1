export { InsightsPage as default } from "~/inbox/insights/insights-page";
