/** Stands in for what the compiler makes of tests/content/company.yml, for tests that need no build. */
export default { name: "Linklight", locale: "en-US", currency: "USD", timeZone: "America/New_York" };
