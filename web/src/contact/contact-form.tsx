import { ArrowRight } from "lucide";
import { useEffect, useRef } from "react";
import { Link, useSearchParams } from "react-router-dom";
import type * as z from "zod/mini";
import type { TopicGroup } from "@compiler/assemble/catalogue";
import { bookingEnquirySchema } from "@contract/enquiry";
import { API_BASE, HONEYPOT_FIELD } from "@contract/site";
import { paths } from "@schema/paths";
import { ApiError } from "~/api/client";
import { company } from "~/company";
import { useForm, readValues } from "~/forms/use-form";
import { Banner, focusOnMount } from "~/ui/banner";
import { SubmitButton } from "~/ui/submit-button";
import { Icon } from "~/ui/icon";
import { contactForm, bookingForm } from "~/wording/contact";
import { ContactFields } from "./contact-fields";
import { restoreDraft, saveDraft } from "./draft";
import { EarlySendGuard } from "./early-send";
import { ChosenDate, DatesWithoutScript, type OfferedDate } from "./linked-date";
import {
  countTyping,
  recallAttempt,
  sendEnquiry,
  showSending,
  useSending,
  wakeApi,
  type Sent,
} from "./send-enquiry";

interface ContactFormProps {
  topicGroups: TopicGroup[];
  messageHint?: string;
  /** Makes it a request for places on that date. */
  date?: OfferedDate;
  isDateGone: boolean;
  courseDates?: OfferedDate[];
}

export function ContactForm({
  topicGroups,
  messageHint,
  date,
  isDateGone,
  courseDates = [],
}: ContactFormProps) {
  const element = useRef<HTMLFormElement>(null);
  const linkedTopic = useSearchParams()[0].get("topic");
  const { progress, sent, failure: missedFailure, isUnconfirmed } = useSending();

  async function send(filledIn: z.output<typeof bookingEnquirySchema>, form: HTMLFormElement) {
    if (date && date.closesAt <= Date.now()) throw new ApiError(400, bookingForm.passed);
    const booking = date && { topic: date.topic, courseDate: date.start, coursePlace: date.place };
    const enquiry = { ...filledIn, ...booking };
    const topic = topicGroups.flatMap(({ topics }) => topics).find(({ label }) => label === enquiry.topic);
    const honeypot = readValues(form)[HONEYPOT_FIELD] ?? "";
    saveDraft(form);
    try {
      await sendEnquiry({ ...enquiry, topicId: topic?.id }, honeypot, date?.days);
    } catch (error) {
      showSending(form.isConnected ? {} : { failure: error as Error });
      throw error;
    }
  }
  const { formProps, errors, failure = missedFailure } = useForm(bookingEnquirySchema, send);
  const isSending = Boolean(progress);

  useEffect(() => {
    const form = element.current;
    recallAttempt();
    // An outcome that has been seen is not shown again on the next visit.
    return () => void (form?.isConnected || useSending.getState().progress || showSending({}));
  }, []);

  useEffect(() => void (sent && element.current?.reset()), [sent]);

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
      className="group relative grid grid-cols-1 gap-5 rounded-lg bg-white p-5 shadow-lift ring-1 ring-ink/6 sm:p-10"
      onChange={(event) => {
        formProps.onChange(event);
        // The confirmation must not stand over a new text that has not been sent.
        showSending({});
        saveDraft(event.currentTarget);
        countTyping(event.nativeEvent as InputEvent);
        wakeApi();
      }}
    >
      <EarlySendGuard />
      {sent ? (
        <SentBanner {...sent} />
      ) : (
        <div>
          <h2 className="text-h3">{heading}</h2>
          <p className="text-ui text-muted">{contactForm.lead}</p>
        </div>
      )}
      {date && <ChosenDate {...date} />}
      <DatesWithoutScript dates={courseDates} />
      {isUnconfirmed && <Banner tone="note">{contactForm.unconfirmed}</Banner>}
      {isDateGone && <Banner tone="note">{bookingForm.gone}</Banner>}
      <ContactFields {...{ errors, topicGroups, messageHint, isSending }} isRequest={Boolean(date)} />
      {failure && <FailedBanner failure={failure} />}
      <div className="mt-1 flex flex-col gap-x-6 gap-y-3 sm:flex-row-reverse sm:items-center sm:justify-between">
        <SubmitButton isSubmitting={isSending} aria-live="polite">
          {progress ?? (date ? bookingForm.send : contactForm.send)}
          {!isSending && <Icon node={ArrowRight} />}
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

function SentBanner({ email, about, reference, filesLeftOut }: Sent) {
  return (
    <Banner tone="success" ref={focusOnMount} tabIndex={-1}>
      <strong className="block">{contactForm.sent}</strong>
      <span className="block">{about}</span>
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
