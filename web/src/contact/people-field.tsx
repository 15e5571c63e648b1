import { MAX_PEOPLE } from "@contract/limits";
import { Minus, Plus } from "lucide";
import { useRef } from "react";
import { CONTROL, Field } from "~/ui/field";
import { Icon } from "~/ui/icon";
import { contactForm, placesForm } from "~/wording/contact-form";

export function PeopleField({ error }: { error?: string }) {
  const input = useRef<HTMLInputElement>(null);

  function step(by: number) {
    if (!input.current) return;
    const people = Math.round(Number(input.current.value.normalize("NFKC"))) || 0;
    // Unlike setting the value, this lets React see a change, so the form hears of it as of typing.
    input.current.setRangeText(
      String(Math.min(Math.max(people + by, 1), MAX_PEOPLE)),
      0,
      input.current.value.length,
    );
    input.current.dispatchEvent(new Event("input", { bubbles: true }));
  }

  return (
    <Field label={contactForm.labels.coursePeople} error={error}>
      {(control) => (
        <div className="relative">
          <input
            {...control}
            ref={input}
            name="coursePeople"
            inputMode="numeric"
            defaultValue="1"
            required
            className={`${CONTROL} h-12 px-12 text-center`}
          />
          {[-1, 1].map((by) => (
            <button
              key={by}
              type="button"
              aria-label={by < 0 ? placesForm.fewer : placesForm.more}
              className="absolute inset-y-0 grid w-12 touch-manipulation place-items-center rounded-md -outline-offset-2 last:right-0 even:left-0"

              onClick={() => step(by)}
            >
              <Icon node={by < 0 ? Minus : Plus} />
            </button>
          ))}
        </div>
      )}
    </Field>
  );
}
