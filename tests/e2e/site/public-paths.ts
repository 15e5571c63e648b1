import { catalogue } from "../../../web/src/content/catalogue";

const informationPaths = [
  "/",
  "/services",
  "/cources",
  "/aboutus",
  "/location",
  "/whychooseus",
  "/socialmedia",
  "/privacy",
  "/contact",
];

/** Every page that search engines should know. */
export const publicPaths = [...informationPaths, ...catalogue.map(({ path }) => path)];
