import escape from "escape-html";
import { FILES_LEFT_OUT } from "../contract/limits";
import { page } from "./page";

export const sentPage = (reference: string, areFilesLeftOut: boolean) =>
  page(
    "Message sent successfully!",
    `<p>We will read it and reply by email.</p>
${areFilesLeftOut ? `<p role="alert">${FILES_LEFT_OUT}</p>` : ""}
<p>Your reference is <code translate="no">${escape(reference)}</code></p>
<a class="button" href="/">Back to the home page</a>`,
  );
