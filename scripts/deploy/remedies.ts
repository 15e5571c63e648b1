export const CREATE_DATABASE =
  "In the Firebase console, create a Firestore database: Standard edition, with the id (default).";

export const ALLOW_PUBLIC_CALLS =
  "The functions must be open to the public. Deploy as an Owner of the project. In an organisation, have the " +
  "project excepted from the Domain restricted sharing policy (iam.allowedPolicyMemberDomains).";

const knownFailures = (project: string): [sign: RegExp, remedy: string][] => [
  [/firebase login|HTTP Error: 401/, "Sign in: npx firebase login --reauth"],
  [
    /Blaze|requires billing to be enabled/,
    `Put the project on the Blaze plan: https://console.firebase.google.com/project/${project}/usage/details`,
  ],
  [/Firestore API has not been used/, CREATE_DATABASE],
  [
    /caller does not have permission|Missing (required )?permission|failed to modify the IAM policy/,
    `Check that the project's id is ${project}, and that npx firebase login:list shows one of its Owners.`,
  ],
  [
    /is reserved by another project/,
    "That name for the site is taken. Set the company's url to https://ANOTHER-NAME.web.app, or create a site " +
      `with: npx firebase hosting:sites:create --project ${project}`,
  ],
  [
    /missing permission on the build service account/,
    "Give the default compute service account the role Cloud Build Service Account " +
      `(roles/cloudbuild.builds.builder): https://console.cloud.google.com/iam-admin/iam?project=${project}`,
  ],
  [/Unable to set the invoker|do not belong to a permitted customer/, ALLOW_PUBLIC_CALLS],
  [
    /Eventarc Service Agent|first time using 2nd gen functions/,
    "Google is still setting up a new project's permissions. Wait five minutes.",
  ],
  [
    /Changing from an HTTPS function to .* is not allowed/,
    "A failed deploy can leave a function half made. Delete the one named above: " +
      `npx firebase functions:delete NAME --project ${project}`,
  ],
];

/** What to do about each known failure in the CLI's output. One deploy can meet several. */
export const remediesFor = (output: string, project: string) =>
  knownFailures(project).flatMap(([sign, remedy]) => (sign.test(output) ? remedy : []));
