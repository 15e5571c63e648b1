import * as z from "zod/mini";
import { useForm } from "~/forms/use-form";
import { isDay, type Period } from "~/inbox/search/period";
import { TextField } from "~/ui/field";
import { FormFooter, SmallModal } from "./overlays";

/** A date input reports the year 27 as 0027. */
const day = z.string().check(
  z.overwrite((typed) => typed.replace(/^00/, "20")),
  z.refine((typed) => isDay(typed) && typed >= "2000", "Give a whole date, from 2000 to 2099"),
);
const daysSchema = z.object({ from: day, to: day });

interface PeriodDialogProps {
  period: Period;
  onChoose: (period: Period) => void;
  onClose: () => void;
}

export default function PeriodDialog({ period, onChoose, onClose }: PeriodDialogProps) {
  const form = useForm(daysSchema, ({ from, to }) => {
    onChoose(from <= to ? { from, to } : { from: to, to: from });
    return Promise.resolve(onClose());
  });
  const field = (name: keyof Period) => ({ name, defaultValue: period[name], error: form.errors[name] });
  return (
    <SmallModal title="Choose the days" onClose={onClose}>
      <form {...form.formProps} className="mt-4 grid grid-cols-1 gap-3 sm:grid-cols-2">
        <TextField label="First day" type="date" max="2099-12-31" {...field("from")} />
        <TextField label="Last day" type="date" max="2099-12-31" {...field("to")} />
        <FormFooter label="Show" form={form} onCancel={onClose} />
      </form>
    </SmallModal>
  );
}
