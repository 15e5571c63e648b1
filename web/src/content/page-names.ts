import { catalogue } from "./catalogue";
import { paths } from "./paths";

/** What the inbox calls the page that a visitor came from, by its path. */
export const pageNames: Record<string, string> = {
  [paths.home]: "Home",
  [paths.services]: "Services",
  [paths.courses]: "Courses",
  [paths.about]: "About Us",
  [paths.location]: "Locations",
  [paths.whyChooseUs]: "Why Choose Us",
  [paths.socialMedia]: "Social Media",
  [paths.privacy]: "Privacy",
  [paths.contact]: "Contact",
  [paths.login]: "Log In",
  ...Object.fromEntries(
    catalogue.map(({ path, name, group }) => [path, group === "training" ? `${name} (course)` : name]),
  ),
};
