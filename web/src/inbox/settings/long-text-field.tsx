import { CONTROL, Field, type FieldLook } from "~/ui/field";

export function LongTextField({
  name,
  defaultValue,
  ...look
}: FieldLook & { name: string; defaultValue: string }) {
  return (
    <Field {...look}>
      {(control) => (
        <textarea
          {...control}
          name={name}
          defaultValue={defaultValue}
          dir="auto"
          className={`${CONTROL} block field-sizing-content min-h-28 px-3.5 py-2.5 text-base`}
        />
      )}
    </Field>
  );
}
