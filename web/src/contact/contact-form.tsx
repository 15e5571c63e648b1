import { ArrowRight } from "lucide";
import { useEffect, useRef, useState } from "react";
import { Link, useSearchParams } from "react-router-dom";
import type * as z from "zod/mini";
import type { TopicGroup } from "@compiler/assemble/catalogue";
import { bookingEnquirySchema } from "@contract/enquiry";
import { API_BASE, HONEYPOT_FIELD } from "@contract/site";
import type { Confirmation } from "@contract/submission";
import { paths } from "@schema/paths";
import { ApiError } from "~/api/client";
import { company } from "~/company";
import { useForm, readValues } from "~/forms/use-form";
import { Banner, focusOnMount } from "~/ui/banner";
import { SubmitButton } from "~/ui/button";
import { Icon } from "~/ui/icon";
import { contactForm, bookingForm } from "~/wording/contact";
import { ContactFields } from "./contact-fields";
import { discardDraft, restoreDraft, saveDraft } from "./draft";
import { ChosenDate, type OfferedDate } from "./linked-date";
import { sendEnquiry, wakeApi } from "./send-enquiry";

interface ContactFormProps {
  topicGroups: TopicGroup[];
  messageHint?: string;
  /** Makes it a request for places on that date. */
  date?: OfferedDate;
  isDateGone: boolean;
}

export function ContactForm({ topicGroups, messageHint, date, isDateGone }: ContactFormProps) {
  const element = useRef<HTMLFormElement>(null);
  const linkedTopic = useSearchParams()[0].get("topic");
  const [sent, setSent] = useState<Sent>();
  const [progress, setProgress] = useState(contactForm.sending);
  const [files, setFiles] = useState<File[]>([]);

  async function send(filledIn: z.output<typeof bookingEnquirySchema>, form: HTMLFormElement) {
    const booking = date && { topic: date.topic, courseDate: date.start, coursePlace: date.place };
    const enquiry = { ...filledIn, ...booking };
    const topic = topicGroups.flatMap(({ topics }) => topics).find(({ label }) => label === enquiry.topic);
    const typed = readValues(form);
    saveDraft(form);
    setSent(undefined);
    setProgress(contactForm.sending);

    const honeypot = typed[HONEYPOT_FIELD] ?? "";
    const confirmation = await sendEnquiry({ ...enquiry, topicId: topic?.id }, honeypot, files, (percent) =>
      setProgress(percent === undefined ? contactForm.retrying : contactForm.uploading(percent)),
    );
    setSent({ email: enquiry.email, ...confirmation });
    setFiles((chosen) => chosen.filter((file) => !files.includes(file)));
    discardDraft(form, typed);
  }
  const { formProps, errors, failure, isSubmitting } = useForm(bookingEnquirySchema, send);

  useEffect(() => {
    if (element.current) restoreDraft(element.current, linkedTopic, topicGroups);
  }, [linkedTopic, topicGroups, date]);

  const bookingHeading = date?.isFull ? bookingForm.waitingHeading : bookingForm.heading;
  const heading = date ? bookingHeading : contactForm.heading;

  return (
    <form
      {...formProps}
      ref={element}
      action={`${API_BASE}/messages/with-files`}
      encType="multipart/form-data"
      aria-label={heading}
      className="relative grid grid-cols-1 gap-5 rounded-lg bg-white p-5 shadow-lift ring-1 ring-ink/6 sm:p-10"
      onChange={(event) => {
        formProps.onChange(event);
        // The confirmation must not stand over a new text that has not been sent.
        setSent(undefined);
        saveDraft(event.currentTarget);
        wakeApi();
      }}
    >
      {sent ? (
        <SentBanner {...sent} />
      ) : (
        <div>
          <h2 className="text-h3">{heading}</h2>
          <p className="text-ui text-muted">{contactForm.lead}</p>
        </div>
      )}
      {date && <ChosenDate {...date} />}
      {isDateGone && <Banner tone="note">{bookingForm.gone}</Banner>}
      <ContactFields
        {...{ errors, topicGroups, messageHint, files }}
        isRequest={Boolean(date)}
        onFiles={setFiles}
      />
      {failure && <FailedBanner failure={failure} />}
      <div className="mt-1 flex flex-col gap-x-6 gap-y-3 sm:flex-row-reverse sm:items-center sm:justify-between">
        <SubmitButton isSubmitting={isSubmitting} aria-live="polite">
          {isSubmitting ? progress : date ? bookingForm.send : contactForm.send}
          {!isSubmitting && <Icon node={ArrowRight} />}
        </SubmitButton>
        <p className="text-ui text-muted">
          {contactForm.privacy.promise}{" "}
          <Link to={paths.privacy} className="link underline">
            {contactForm.privacy.link}
          </Link>
        </p>
      </div>
    </form>
  );
}

interface Sent extends Confirmation {
  email: string;
}

function SentBanner({ email, reference, filesLeftOut }: Sent) {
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

function FailedBanner({ failure }: { failure: Error }) {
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
