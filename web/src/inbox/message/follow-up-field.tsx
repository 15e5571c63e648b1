import { useEffect, useEffectEvent, useRef, useState } from "react";
import * as z from "zod/mini";
import { showToast } from "~/inbox/toasts/toast";
import { dayOf } from "~/inbox/wording/dates";
import { Field } from "~/ui/field";
import { COMPACT_CONTROL } from "~/ui/select";

const NOT_A_DATE = "That is not a whole date. The follow-up date has not changed.";

interface Typed {
  value: string;
  isPartial: boolean;
}

/** Null for none, and nothing for what is no date. A year typed as 27 reaches us as 0027. */
function dayIn({ value, isPartial }: Typed) {
  if (!value) return isPartial ? undefined : null;
  const day = value.replace(/^00/, "20");
  return day.startsWith("2") ? z.iso.date().safeParse(day).data : undefined;
}

interface FollowUpFieldProps {
  day: string | null;
  onChoose: (day: string | null) => void;
}

/** A picked date counts at once. A typed one passes through other dates, so it waits for Enter or for leaving. */
export function FollowUpField({ day, onChoose }: FollowUpFieldProps) {
  const [typed, setTyped] = useState<Typed>();
  const [error, setError] = useState<string>();
  const isKeyDown = useRef(false);
  const read = ({ value, validity }: HTMLInputElement) => ({ value, isPartial: validity.badInput });

  function commit(finished: Typed, refuse: (reason: string) => void = setError) {
    const chosen = dayIn(finished);
    setTyped(chosen === undefined ? finished : undefined);
    if (chosen === undefined) refuse(NOT_A_DATE);
    else onChoose(chosen);
  }

  // Escape takes the field away without a blur.
  const commitOnClose = useEffectEvent(
    () => typed && !error && commit(typed, (text) => showToast("failure", { text })),
  );
  useEffect(() => () => void commitOnClose(), []);

  function chooseIn(days: number) {
    const date = new Date();
    date.setDate(date.getDate() + days);
    setError(undefined);
    commit({ value: dayOf(date), isPartial: false });
  }

  const shortcuts = Object.entries({ Tomorrow: 1, "Next week": 7 }).map(([label, days]) => (
    <button
      key={label}
      type="button"
      className="link -my-3 py-3 pl-3 text-meta print:hidden"
      onClick={() => chooseIn(days)}
    >
      {label}
    </button>
  ));
  return (
    <Field label="Follow up" aside={shortcuts} error={error}>
      {(control) => (
        <input
          {...control}
          type="date"
          max="2999-12-31"
          value={typed?.value ?? day ?? ""}
          onPointerDown={() => (isKeyDown.current = false)}
          onKeyDown={({ key, currentTarget }) => {
            isKeyDown.current = key !== "Enter" && key !== " ";
            if (key === "Enter" && typed) commit(read(currentTarget));
          }}
          // Filling or emptying one part of an incomplete date raises no change event.
          onKeyUp={({ key, currentTarget }) => {
            isKeyDown.current = false;
            if (/^(\d|Backspace|Delete)$/.test(key)) setTyped(read(currentTarget));
          }}
          onChange={({ target }) => {
            setError(undefined);
            if (isKeyDown.current) setTyped(read(target));
            else commit(read(target));
          }}
          onBlur={({ target }) => typed && commit(read(target))}
          className={`${COMPACT_CONTROL} px-3`}
        />
      )}
    </Field>
  );
}
