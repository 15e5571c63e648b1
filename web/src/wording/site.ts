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
  failed: "Failed to open that. Reload the page and try again.",
};

export const failure = {
  heading: "This page did not load.",
  lead: "The connection may have dropped on the way. Loading it again usually mends that.",
  retry: "Load it again",
  home: "Go to the home page",
};

/** The words that every service and course page shares. */
export const labels = {
  breadcrumb: "Breadcrumb",

  toOffers: "What we do",
  deliverables: "What you receive",
  ask: "Ask about this service",
  next: (title: string) => `Next: ${title}`,
  position: (index: number, count: number) => `${index + 1} of ${count}`,
  close: "Close",
  related: "Related services",
  relatedToCourse: "Where we use this at work",
  ownCourse: "Train your own team",
  viewCourse: "View course",
  topics: (count: number) => (count === 1 ? "1 topic" : `${count} topics`),
  features: "Key Features",
  toRoadmap: "See the roadmap",
  roadmap: "Training Roadmap",
  stage: (index: number) => `Stage ${index + 1}`,
  showAnswer: "Show the answer",
  link: (from: string, to: string, state: string) => `${from} to ${to}: ${state}`,
};

export const heroWords = {
  name: "What we do",
  previous: "Previous slide",
  next: "Next slide",
  pause: "Pause",
  play: "Play",
};

export const trainingsWords = {
  previous: "Previous courses",
  next: "Next courses",
  goTo: (name: string) => `Go to ${name}`,
};

export const mapWords = {
  title: (street: string) => `Map of ${street}`,
  load: "Show the map",
  notice: "The map comes from OpenStreetMap, which will see your IP address.",
  failed: "The map could not be loaded.",
  missing: "Map not loading?",
  open: "Open in OpenStreetMap",
};
