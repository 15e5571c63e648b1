export const mapWords = {
  title: (street: string) => `Map of ${street}`,
  load: "Show the map",
  notice: "The map comes from OpenStreetMap, which will see your IP address.",
  failed: "The map could not be loaded.",
  missing: "Map not loading?",
  open: "Open in OpenStreetMap",
};
