import { useEffect, useEffectEvent, useRef, useState } from "react";
import { MAX_LENGTH } from "@contract/limits";
import { completeOutcome, outcomeSchema, type Outcome } from "@contract/message";
import { isComposing } from "~/browser/is-composing";
import { company } from "~/company/company";
import { showToast } from "~/inbox/toasts/toast";
import { readAmount, symbolOf, writeAmount } from "~/inbox/wording/money";
import { OUTCOME_NAMES } from "~/inbox/wording/outcomes";
import { Field } from "~/ui/field";
import { Segments } from "~/ui/segments";
import { COMPACT_CONTROL } from "~/ui/select";

type Detailed = Extract<Outcome, { kind: "won" | "lost" }>;

const OPTIONS = Object.entries({ none: "None", ...OUTCOME_NAMES }).map(([id, label]) => ({
  id: id as Outcome["kind"] | "none",
  label,
}));

function outcomeIn(typed: string, kind: Detailed["kind"], currency: string) {
  const { value, error } = kind === "won" ? readAmount(typed, currency) : {};
  if (error) return { error };
  const parsed = outcomeSchema.safeParse(kind === "won" ? { kind, value } : { kind, reason: typed });
  return parsed.success
    ? { outcome: completeOutcome(parsed.data, currency) }
    : { error: `${parsed.error.issues[0]?.message}.` };
}

interface OutcomeFieldProps<Kind> {
  outcome: Kind;
  onChoose: (outcome: Outcome | null) => void;
}

/** The value or the reason. It counts on Enter, on leaving it, and on closing the message. */
function Detail({ outcome, onChoose }: OutcomeFieldProps<Detailed>) {
  const [typed, setTyped] = useState<string>();
  const [error, setError] = useState<string>();
  // A value stays in the currency of its day.
  const currency = (outcome.kind === "won" && outcome.currency) || company.currency;

  function commit(refuse: (reason: string) => void = setError) {
    if (typed === undefined) return;
    const read = outcomeIn(typed, outcome.kind, currency);
    if (!read.outcome) return refuse(read.error);
    setTyped(undefined);
    onChoose(read.outcome);
  }

  // Escape takes the field away without a blur. So does a colleague's other outcome, which is left standing.
  const input = useRef<HTMLInputElement>(null);
  const commitOnClose = useEffectEvent((field: Element | null | undefined) => {
    if (!field?.isConnected)
      commit((detail) => showToast("failure", { text: "The outcome has not changed.", detail }));
  });
  useEffect(() => {
    const field = input.current?.closest("[data-outcome]");
    return () => commitOnClose(field);
  }, []);

  const isWon = outcome.kind === "won";
  return (
    <Field label={isWon ? `Value in ${symbolOf(currency)}` : "Reason"} error={error} className="mt-3">
      {(control) => (
        <input
          {...control}
          ref={input}
          dir="auto"
          autoComplete="off"
          inputMode={isWon ? "decimal" : undefined}
          placeholder={isWon ? "Optional" : `Optional, up to ${MAX_LENGTH.reason} characters`}
          value={typed ?? (isWon ? writeAmount(outcome.value) : (outcome.reason ?? ""))}
          onChange={({ target }) => {
            setError(undefined);
            setTyped(target.value);
          }}
          onKeyDown={({ key, nativeEvent }) => key === "Enter" && !isComposing(nativeEvent) && commit()}
          onBlur={() => commit()}
          className={`${COMPACT_CONTROL} px-3`}
        />
      )}
    </Field>
  );
}

export function OutcomeField({ outcome, onChoose }: OutcomeFieldProps<Outcome | null>) {
  const chosen = outcome?.kind ?? "none";
  return (
    <div data-outcome>
      <p aria-hidden className="mb-1.5 text-meta text-muted">
        Outcome
      </p>
      <Segments
        label="Outcome"
        options={OPTIONS}
        chosen={chosen}
        onChoose={(kind) => kind !== chosen && onChoose(kind === "none" ? null : { kind })}
        className="flex [--segment-padding:0.375rem]"
      />
      {outcome && outcome.kind !== "not-a-lead" && (
        <Detail key={outcome.kind} outcome={outcome} onChoose={onChoose} />
      )}
    </div>
  );
}
