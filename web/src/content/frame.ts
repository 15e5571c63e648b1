import { company } from "./company";

const FIRST_YEAR = 2025;

/** The words in the header and footer, apart from the menus. */
export const frame = {
  skip: "Skip to content",
  navigation: "Main",
  menu: "Menu",
  logIn: "Log In",
  dashboard: "Dashboard",
  blurb:
    "IT, network solutions and training. We design it, install it, run it and teach your team how it works.",
  contact: "Contact",
  social: "Social media",
  newTab: "(opens in a new tab)",
  loading: "Loading",
  offline: "You are offline. Try again when the connection is back.",
  copyright: (year: number) =>
    `© ${year > FIRST_YEAR ? `${FIRST_YEAR}–${year}` : FIRST_YEAR} ${company.name}. All rights reserved.`,
};
