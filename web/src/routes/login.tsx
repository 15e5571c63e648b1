import { paths } from "@schema/paths";
import { pageMeta } from "~/site/meta";

export { LoginForm as default } from "~/auth/login-form";

export const meta = () =>
  pageMeta({ title: "Admin Access", description: "Sign in to the inbox.", path: paths.login, noindex: true });
