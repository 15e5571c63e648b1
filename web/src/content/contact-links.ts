import { company } from "./company";
import { companyPhone } from "./company-phone";

const greeting = `Hello ${company.name}, I would like to know more about your services.`;

export const contactLinks = {
  phone: companyPhone.dial,
  email: `mailto:${company.email}`,
  whatsApp: `${companyPhone.whatsApp}?text=${encodeURIComponent(greeting)}`,
};
