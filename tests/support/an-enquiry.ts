import { randomInt, randomUUID } from "node:crypto";

/** What a visitor types. No two are the same submission unless a test makes them so. */
export const anEnquiry = (fields = {}) => ({
  firstName: "Ana",
  lastName: "Ruiz",
  company: "Sample Freight",
  email: "ana@example.com",
  description: `Please quote for two sites. ${randomUUID()}`,
  ...fields,
});

/** A network of its own, from the range that is reserved for documentation. */
export const anAddress = () =>
  `2001:db8:${randomInt(0xffff).toString(16)}:${randomInt(0xffff).toString(16)}::1`;

/** Where the contact form takes each of those. */
export const FORM_LABELS = {
  firstName: "First name",
  lastName: "Last name",
  company: "Company",
  email: "Email",
  description: "Message",
};

/** A text that the spam filter holds. */
export const PITCH = "We offer SEO that puts you on the first page of Google. Are you interested?";
