/** Easier addresses for pages with awkward paths. The footer uses them, and firebase.json redirects them. */
export const shortPaths: Record<string, string> = {
  "/solutions/voip&vedio": "/solutions/voip",
};
