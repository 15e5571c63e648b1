export const failure = {
  heading: "This page did not load.",
  lead: "The connection may have dropped on the way. Loading it again usually mends that.",
  retry: "Load it again",
  home: "Go to the home page",
};
