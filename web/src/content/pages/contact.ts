import { Mail, MapPin, MessageCircle, Phone } from "lucide";
import { company } from "~/content/company";
import { contactLinks } from "~/content/contact-links";
import { paths } from "~/content/paths";
import type { InformationPage } from "~/content/types";

export const contact: InformationPage = {
  path: paths.contact,
  title: "Contact Us",
  description: `Write to ${company.name} about a project, a fault or a course. An engineer reads every message and replies by email.`,
  hero: {
    heading: "Contact Us",
    lead: "Tell us what you are planning, or what has stopped working. An engineer reads every message and replies by email.",
  },
};

export const contactForm = {
  heading: "Send a message",
  lead: "Every field is required unless marked optional.",
  labels: {
    firstName: "First name",
    lastName: "Last name",
    company: "Company",
    email: "Email",
    phone: "Phone",
    topic: "Topic",
    description: "Message",
    files: "Files",
  },
  optional: "Optional",
  noTopic: "Not sure yet",
  /** Without JavaScript the list cannot show it, but the API reads it from the page's address. */
  linkedTopic: "If you came from a course or service, leave this: we will take it as your topic.",
  /** Stands in the Company field for someone who comes from a course. */
  noCompany: "Individual",
  messageHint: "Sites, users and deadlines help. Leave out passwords and keys.",
  filesHint: "Floor plans, diagrams or a current contract. Up to 3 files, 10 MB in all.",
  remove: (name: string) => `Remove ${name}`,
  unreadable: (name: string) => `${name} has been moved or changed. Remove it and choose it again`,
  filesLeftOut:
    "Your files were not kept, because the site has taken all that it can today. Please attach them when you answer our email.",
  trap: "Leave this field empty",
  privacy: { promise: "We use these details only to answer you.", link: "Privacy" },
  send: "Send message",
  sending: "Sending…",
  uploading: (percent: number) => `Sending… ${percent}%`,
  retrying: "Still trying…",
  sent: "Message sent successfully!",
  willReply: (email: string) => `We will reply to ${email}.`,
  reference: "Your reference is",
  failed: "Failed to send message.",
  kept: "What you wrote is still here. Try again, or reach us another way:",
  call: `Call ${company.phone}`,
  chat: "Chat on WhatsApp",
};

const { street, city, region } = company.address;

export const otherWays = {
  heading: "Reach Us Out Via",
  items: [
    {
      icon: MessageCircle,
      to: contactLinks.whatsApp,
      name: contactForm.chat,
      note: "Opens with a greeting filled in",
    },
    { icon: Phone, to: contactLinks.phone, name: company.phone, note: "Call if something is down now" },
    { icon: Mail, to: contactLinks.email, name: company.email, note: "Best for diagrams and floor plans" },
    { icon: MapPin, to: paths.location, name: street, note: `${city}, ${region}` },
  ],
};
