import escape from "escape-html";
import { page } from "./page";

export const sentPage = (reference: string) =>
  page(
    "Message sent successfully!",
    `<p>An engineer will read it and reply by email.</p>
<p>Your reference is <code translate="no">${escape(reference)}</code></p>
<a class="button" href="/">Back to the home page</a> <a href="/services">Browse our services</a>`,
  );
