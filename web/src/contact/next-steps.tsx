import { placesForm } from "~/wording/contact-form";

export function NextSteps({ steps }: { steps: { title: string; text?: string }[] }) {
  return (
    <section>
      <h2 className="text-h4">{placesForm.steps}</h2>
      <ol className="mt-4">
        {steps.map(({ title, text }, index) => (
          <li key={index} className="flex gap-4 border-t border-line-strong py-4.25 text-card">
            <span aria-hidden className="eyebrow pt-1.25">
              0{index + 1}
            </span>
            <p>
              <strong className="block text-[17px] font-medium">{title}</strong> {text}
            </p>
          </li>
        ))}
      </ol>
    </section>
  );
}
