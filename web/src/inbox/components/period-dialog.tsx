import * as Dialog from "@radix-ui/react-dialog";
import * as z from "zod/mini";
import { useForm } from "~/forms/use-form";
import { Modal, SMALL_MODAL } from "./dialogs";
import { isDay, type Period } from "~/inbox/search/period";
import { Button } from "~/ui/button";
import { TextField } from "~/ui/field";

/** A year typed as 27 reaches us as 0027. */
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
  const { formProps, errors } = useForm(daysSchema, ({ from, to }) => {
    onChoose(from <= to ? { from, to } : { from: to, to: from });
    return Promise.resolve(onClose());
  });
  return (
    <Modal onClose={onClose} className={SMALL_MODAL}>
      <Dialog.Title className="text-h4">Choose the days</Dialog.Title>
      <form {...formProps} className="mt-4 grid grid-cols-1 gap-3 sm:grid-cols-2">
        <TextField
          label="First day"
          name="from"
          type="date"
          max="2099-12-31"
          defaultValue={period.from}
          error={errors.from}
        />
        <TextField
          label="Last day"
          name="to"
          type="date"
          max="2099-12-31"
          defaultValue={period.to}
          error={errors.to}
        />
        <div className="col-span-full mt-2 flex justify-end gap-2">
          <Button variant="quiet" size="compact" onClick={onClose}>
            Cancel
          </Button>
          <Button type="submit" size="compact">
            Show
          </Button>
        </div>
      </form>
    </Modal>
  );
}
