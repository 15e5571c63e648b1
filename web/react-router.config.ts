import type { Config } from "@react-router/dev/config";
import { finishSite } from "./build-steps/finish-site";
import { readCompiled } from "./compiler/output";
import { siteFolders } from "./folders";
import { paths } from "./schema/paths";

export default {
  appDirectory: "src",
  buildDirectory: siteFolders().build,
  ssr: false,
  future: {
    // Finds every route's packages at the start. Found on a first visit, they leave that page dead.
    unstable_optimizeDeps: true,
    // Each prints a warning until it is set.
    v8_middleware: false,
    v8_passThroughRequests: false,
    v8_splitRouteModules: false,
    v8_trailingSlashAwareDataRequests: false,
    v8_viteEnvironmentApi: false,
  },
  prerender: ({ getStaticPaths }) => [
    ...new Set([...getStaticPaths(), ...readCompiled("facts").paths, paths.notFound]),
  ],
  buildEnd: ({ reactRouterConfig }) => finishSite(`${reactRouterConfig.buildDirectory}/client`),
} satisfies Config;
