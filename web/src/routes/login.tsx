import { paths } from "~/routing/paths";
import { pageMeta } from "~/site/meta/page-meta";

export { LoginForm as default } from "~/auth/login-form";

export const meta = () =>
  pageMeta({ title: "Admin Access", description: "Sign in to the inbox.", path: paths.login, noindex: true });
