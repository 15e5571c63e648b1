import { company } from "./company";

const digits = company.phone.replace(/\D/g, "");
const greeting = `Hello ${company.name}, I would like to know more about your services.`;

export const contactLinks = {
  phone: `tel:+${digits}`,
  email: `mailto:${company.email}`,
  whatsApp: `https://wa.me/${digits}?text=${encodeURIComponent(greeting)}`,
};
