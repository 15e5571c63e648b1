import type { Confirmation } from "@contract/submission";
import { ApiError } from "~/api/api-error";
import { company } from "~/company/company";
import { contactForm } from "~/wording/contact-form";
import { Banner } from "~/ui/banner";
import { focusOnMount } from "~/ui/focus-on-mount";

export interface Sent extends Confirmation {
  email: string;
}

export function SentBanner({ email, reference, filesLeftOut }: Sent) {
  return (
    <Banner tone="success" ref={focusOnMount} tabIndex={-1}>
      <strong className="block">{contactForm.sent}</strong>
      {contactForm.willReply(email)} {contactForm.reference}{" "}
      <span translate="no" className="font-mono text-meta whitespace-nowrap text-ink select-all">
        {reference}
      </span>
      .{filesLeftOut && <strong className="mt-1 block text-warn">{contactForm.filesLeftOut}</strong>}
    </Banner>
  );
}

export function FailedBanner({ failure }: { failure: Error }) {
  const refusal = failure instanceof ApiError && !failure.isWorthRetrying && failure.serverMessage;
  return (
    <Banner tone="failure" ref={focusOnMount} tabIndex={-1}>
      <strong className="block text-danger">{contactForm.failed}</strong>
      {refusal && <p>{refusal}</p>}
      <p>{contactForm.kept}</p>
      <p className="flex flex-wrap gap-x-5 font-medium *:py-1 *:underline">
        <a href={company.links.phone}>{contactForm.call}</a>
        {company.links.whatsApp && (
          <a href={company.links.whatsApp} target="_blank" rel="noopener noreferrer">
            {contactForm.chat}
          </a>
        )}
      </p>
    </Banner>
  );
}
