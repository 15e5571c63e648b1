import { company } from "~/content/company";
import { paths } from "~/content/paths";
import type { InformationPage } from "~/content/types";

const page: InformationPage = {
  path: paths.location,
  title: "Locations",
  description: `Find the ${company.name} office and classroom at ${company.address.street}, ${company.address.city}, with our phone number, e-mail address and a map.`,
  hero: {
    heading: `Find us in ${company.address.city}.`,
    lead: "The office, the staging bench and the classroom share one address. Call before you visit, as the engineers are often out on site.",
  },
};

export const office = {
  ...page,
  card: {
    address: "Address",
    phone: "Phone",
    email: "E-mail",
    website: "Website",
    tags: ["IT services", "Network solutions", "Training", "24/7 help desk"],
  },
  map: {
    title: `Map of ${company.address.street}`,
    load: "Show the map",
    notice: "The map comes from OpenStreetMap, which will see your IP address.",
    failed: "The map could not be loaded.",
    missing: "Map not loading?",
    open: "Open in OpenStreetMap",
  },
  closing: {
    heading: "Or we will come to you.",
    lead: "Surveys, installations and team courses happen at your site. Tell us where it is and what is there.",
  },
};
