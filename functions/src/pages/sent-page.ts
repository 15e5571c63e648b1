import escape from "escape-html";
import { page } from "./page";

const FILES_LEFT_OUT = `<p role="alert">Your files were not kept, because the site has taken all that it can today.
Please attach them when you answer our email.</p>`;

export const sentPage = (reference: string, areFilesLeftOut: boolean) =>
  page(
    "Message sent successfully!",
    `<p>We will read it and reply by email.</p>
${areFilesLeftOut ? FILES_LEFT_OUT : ""}
<p>Your reference is <code translate="no">${escape(reference)}</code></p>
<a class="button" href="/">Back to the home page</a>`,
  );
