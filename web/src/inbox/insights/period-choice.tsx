import { Calendar } from "lucide";
import { useState } from "react";
import { nameOfPeriod, PERIODS, type Period } from "~/inbox/facets/period";
import PeriodDialog from "~/inbox/periods/period-dialog";
import { Icon } from "~/ui/icon";
import { Segments } from "~/ui/segments";

const CUSTOM = {
  id: "custom",
  label: (
    <>
      <Icon node={Calendar} size={14} /> Custom
    </>
  ),
};

interface PeriodChoiceProps {
  name: string;
  period: Period;
  onChoose: (name: string) => void;
}

export function PeriodChoice({ name, period, onChoose }: PeriodChoiceProps) {
  const [isAsking, setIsAsking] = useState(false);
  return (
    <>
      <Segments
        label="Period"
        options={[...PERIODS, CUSTOM]}
        chosen={PERIODS.some(({ id }) => id === name) ? name : CUSTOM.id}
        onChoose={(id) => (id === CUSTOM.id ? setIsAsking(true) : onChoose(id))}
        className="grid grid-cols-3 max-md:w-full max-md:[--segment-padding:0] md:flex"
      />
      {isAsking && (
        <PeriodDialog
          period={period}
          onChoose={(days) => onChoose(nameOfPeriod(days))}
          onClose={() => setIsAsking(false)}
        />
      )}
    </>
  );
}
