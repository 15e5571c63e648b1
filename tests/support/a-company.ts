/** Stands in for what the compiler makes of tests/content/company.yml, for tests that need no build. */
export default {
  name: "Linklight",
  url: "https://linklight.example",
  phone: "+1 202 555 0142",
  email: "hello@linklight.example",
  locale: "en-US",
  currency: "USD",
  timeZone: "America/New_York",
  links: {
    phone: "tel:+12025550142",
    email: "mailto:hello@linklight.example",
    whatsApp: "https://wa.me/12025550142",
  },
};
