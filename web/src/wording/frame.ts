/** The words in the header and footer, apart from the menus. */
export const frame = {
  skip: "Skip to content",
  navigation: "Main",
  menu: "Menu",
  logIn: "Log In",
  dashboard: "Dashboard",

  contact: "Contact",
  social: "Social media",
  newTab: "(opens in a new tab)",
  loading: "Loading",
  offline: "You are offline. Try again when the connection is back.",
};
