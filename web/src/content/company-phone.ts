import { phoneLinks } from "../../../functions/src/contract/phone";
import { company } from "./company";

const links = phoneLinks(company.phone);
if (!links?.dial.startsWith("tel:+")) {
  throw new Error(`The company's phone, "${company.phone}", must start with + and the country's code.`);
}

/** The build puts the value in this module's place, so no page loads the library behind it. */
export const companyPhone = links;
