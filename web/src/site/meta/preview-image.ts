/** What a page's tags promise about its link preview, and the build then draws. */
export const previewImage = {
  width: 1200,
  height: 630,
  pathFor: (pagePath: string) => `/previews/${pagePath.slice(1).replace(/\W/g, "-") || "home"}.png`,
};
