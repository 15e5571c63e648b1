import { isCheckout } from "./folders";

/** A command as it is typed here: an installed package has no npm scripts. */
export function commandLine(name: string, rest?: string) {
  if (!isCheckout) return ["npx linklight", name, rest].filter(Boolean).join(" ");
  const script = name === "start" ? "npm start" : `npm run ${name}`;
  return rest ? `${script} -- ${rest}` : script;
}
