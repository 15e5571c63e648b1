import { X } from "lucide";
import { useEffect, useEffectEvent, useRef } from "react";
import { checkFileLimits, FORM_FILES } from "@contract/limits";
import { Button } from "~/ui/button";
import { Field } from "~/ui/field";
import { fileSize } from "~/ui/file-size";
import { Icon } from "~/ui/icon";
import { contactForm } from "~/wording/contact-form";

interface FileFieldProps {
  files: File[];
  onChange: (files: File[]) => void;
  error?: string;
}

const isSame = (one: File, other: File) =>
  one.name === other.name && one.size === other.size && one.lastModified === other.lastModified;

/** The browser's own control, which works without script. With it, each choice adds to the list. */
export function FileField({ files, onChange, error }: FileFieldProps) {
  const input = useRef<HTMLInputElement>(null);

  function takeChosen() {
    const chosen = [...(input.current?.files ?? [])].filter(
      (file) => !files.some((had) => isSame(had, file)),
    );
    if (input.current) input.current.value = "";
    if (chosen.length > 0) onChange([...files, ...chosen]);
  }
  // Some may have been chosen before the script arrived.
  const takeEarlier = useEffectEvent(takeChosen);
  useEffect(() => takeEarlier(), []);

  function remove(file: File) {
    onChange(files.filter((other) => other !== file));
    input.current?.focus();
  }

  return (
    <Field
      label={contactForm.labels.files}
      aside={contactForm.optional}
      hint={contactForm.filesHint}
      error={checkFileLimits(files, FORM_FILES) ?? error}
      className="col-span-full"
    >
      {(control) => (
        <>
          <input
            {...control}
            ref={input}
            name="files"
            type="file"
            multiple
            onChange={takeChosen}
            className="w-full rounded-md text-ui text-transparent file:mr-3 file:h-11 file:cursor-pointer file:rounded-md file:border file:border-edge file:px-3.5 file:font-medium file:text-ink hover:file:bg-mist noscript:text-body"
          />
          {files.map((file) => (
            <p
              key={file.name + file.lastModified}
              className="mt-1.5 flex items-center gap-2 rounded-md bg-mist pl-3.5 text-ui"
            >
              <bdi translate="no" className="truncate text-ink">
                {file.name}
              </bdi>
              <span className="mr-auto flex-none">{fileSize(file.size)}</span>
              <Button
                variant="quiet"
                size="compactSquare"
                aria-label={contactForm.remove(file.name)}
                onClick={() => remove(file)}
              >
                <Icon node={X} />
              </Button>
            </p>
          ))}
        </>
      )}
    </Field>
  );
}
