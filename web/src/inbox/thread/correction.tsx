import type { Correction } from "@contract/message";
import { Words } from "./words";

const LABELS = {
  firstName: "First name",
  lastName: "Last name",
  company: "Company",
  email: "Email",
  phone: "Phone",
  courseDate: "Course date",
  coursePlace: "Place",
  coursePeople: "People",
};

export function CorrectionText({ correction: { before, after } }: { correction: Correction }) {
  const details = (Object.keys(LABELS) as (keyof typeof LABELS)[]).filter((field) => field in after);
  return (
    <>
      {details.map((field) => (
        <p key={field} className="mt-1 wrap-anywhere">
          {LABELS[field]}:{" "}
          <del translate="no" className="text-muted">
            {before[field] || "none"}
          </del>{" "}
          <ins translate="no" className="text-ink no-underline">
            {after[field] || "none"}
          </ins>
        </p>
      ))}
      {after.description && <Words text={after.description} className="mt-1 text-lead/normal text-ink" />}
    </>
  );
}
