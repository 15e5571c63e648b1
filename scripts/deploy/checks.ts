import type { company as ownCompany } from "../../web/src/content/company";
import { problemsIn, type Settings } from "../project/function-settings";
import { projectIdProblem } from "../project/project-id";

type Company = typeof ownCompany;

const SAMPLE_MAP = { latitude: 38.9026, longitude: -77.0337 };

/** Names that are reserved for examples and can belong to nobody. */
const isSampleHost = (address: string) => /[./@]example(\.(com|org|net))?(\/|$)/i.test(address);

function sampleDetails({ url, email, phone, address, map, social }: Company) {
  const isSample = {
    url: isSampleHost(url),
    email: isSampleHost(email),
    phone: /^1\d{3}55501\d\d$/.test(phone.replace(/\D/g, "")),
    address: address.street === "100 Example Avenue",
    map: map.latitude === SAMPLE_MAP.latitude && map.longitude === SAMPLE_MAP.longitude,
    ...Object.fromEntries(
      Object.entries(social).map(([name, link]) => [`social.${name}`, isSampleHost(link)]),
    ),
  };
  return Object.entries(isSample).flatMap(([field, sample]) => (sample ? field : []));
}

/** Everything that stands in the way of a deploy, each with its fix. Contacts nothing. */
export function deployProblems(project: string, company: Company, settings: Settings) {
  const samples = sampleDetails(company);
  return [
    projectIdProblem(project),
    samples.length > 0 &&
      `Sample company details are still in place: ${samples.join(", ")}. ` +
        "Put your own in web/src/content/company.ts.",
    !/^https:\/\/[^/]+$/.test(company.url) &&
      "The company's url must be an https origin with no trailing slash. Mend it in web/src/content/company.ts.",
    !settings.LINKLIGHT_WEB_API_KEY &&
      "The setting LINKLIGHT_WEB_API_KEY is missing. Copy the Web API key from Project settings in the " +
        "Firebase console into .env. It shows there once a web app is registered.",
    !settings.LINKLIGHT_DELIVERY &&
      "The secret LINKLIGHT_DELIVERY is missing. Put your mail server in .env, as " +
        `LINKLIGHT_DELIVERY='{"smtp":{"url":"smtps://USER:PASSWORD@HOST"}}', or '{}' to go without notices.`,
    ...problemsIn(settings),
  ].filter((problem) => typeof problem === "string");
}
