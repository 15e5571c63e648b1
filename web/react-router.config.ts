import type { Config } from "@react-router/dev/config";
import { finishSite } from "./build-steps/finish-site";
import { paths } from "./src/content/paths";

export default {
  appDirectory: "src",
  ssr: false,
  prerender: ({ getStaticPaths }) => [...getStaticPaths(), paths.notFound],
  buildEnd: ({ reactRouterConfig }) => finishSite(`${reactRouterConfig.buildDirectory}/client`),
} satisfies Config;
