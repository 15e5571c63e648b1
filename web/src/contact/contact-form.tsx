import { bookingEnquirySchema } from "@contract/enquiry";
import { API_BASE, HONEYPOT_FIELD } from "@contract/site";
import { ArrowRight } from "lucide";
import { useEffect, useRef, useState } from "react";
import { Link, useSearchParams } from "react-router-dom";
import { Banner } from "~/ui/banner";
import { contactForm, placesForm } from "~/wording/contact-form";
import { paths } from "~/routing/paths";
import type { TopicGroup } from "@compiler/assemble/catalogue";
import { useForm, valuesOf } from "~/forms/use-form";
import { Icon } from "~/ui/icon";
import { SubmitButton } from "~/ui/submit-button";
import { ChosenDate } from "./chosen-date";
import { ContactFields } from "./contact-fields";
import { discardDraft, restoreDraft, saveDraft } from "./draft";
import { FailedBanner, SentBanner, type Sent } from "./outcome";
import { sendEnquiry, wakeApi } from "./send-enquiry";
import type { OfferedDate } from "./use-linked-date";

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

  const { formProps, errors, failure, isSubmitting } = useForm(
    bookingEnquirySchema,
    async (filledIn, form) => {
      const enquiry = {
        ...filledIn,
        ...(date && { topic: date.topic, courseDate: date.start, coursePlace: date.place }),
      };
      const typed = valuesOf(form);
      saveDraft(form);
      setSent(undefined);
      setProgress(contactForm.sending);
      const onProgress = (percent?: number) =>
        setProgress(percent === undefined ? contactForm.retrying : contactForm.uploading(percent));
      const topicId = topicGroups
        .flatMap(({ topics }) => topics)
        .find(({ label }) => label === enquiry.topic)?.id;
      const confirmation = await sendEnquiry(
        { ...enquiry, topicId },
        typed[HONEYPOT_FIELD] ?? "",
        files,
        onProgress,
      );
      setSent({ email: enquiry.email, ...confirmation });
      setFiles((chosen) => chosen.filter((file) => !files.includes(file)));
      discardDraft(form, typed);
    },
  );

  useEffect(() => {
    if (element.current) restoreDraft(element.current, linkedTopic, topicGroups);
  }, [linkedTopic, topicGroups, date]);

  const heading = date ? (date.isFull ? placesForm.waitingHeading : placesForm.heading) : contactForm.heading;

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
      {isDateGone && <Banner tone="note">{placesForm.gone}</Banner>}
      <ContactFields
        {...{ errors, topicGroups, messageHint }}
        isRequest={Boolean(date)}
        files={files}
        onFiles={setFiles}
      />
      {failure && <FailedBanner failure={failure} />}
      <div className="mt-1 flex flex-col gap-x-6 gap-y-3 sm:flex-row-reverse sm:items-center sm:justify-between">
        <SubmitButton isSubmitting={isSubmitting} aria-live="polite">
          {isSubmitting ? progress : date ? placesForm.send : contactForm.send}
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
