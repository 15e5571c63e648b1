import { useHydrated } from "~/browser/hooks";
import { contactForm } from "~/wording/contact";
import { FILES_KEY } from "./draft";

/** Runs from the page's HTML, so it may use nothing but its arguments. `message` has a * for the names. */
function holdForLostFiles(key: string, message: string) {
  addEventListener("submit", (event) => {
    const form = event.target as HTMLFormElement;
    const input = form.elements.namedItem("files") as HTMLInputElement | null;
    // The form's own script has taken over.
    if (!input || form.noValidate) return;
    const chosen = Array.from(input.files ?? [], ({ name }) => name);
    const earlier = JSON.parse(sessionStorage.getItem(key) ?? "[]") as { name: string }[];
    const lost = earlier.map(({ name }) => name).filter((name) => !chosen.includes(name));
    if (lost.length === 0) return;
    event.preventDefault();
    input.setCustomValidity(message.replace("*", () => lost.join(", ")));
    input.reportValidity();
    input.onchange = () => input.setCustomValidity("");
  });
}

/** Until the script has started, Send posts the plain form, which lacks the files that a reload has lost. */
export function EarlySendGuard() {
  if (useHydrated()) return null;
  const code = import.meta.env.SSR
    ? `(${String(holdForLostFiles)})(...${JSON.stringify([FILES_KEY, contactForm.lost("*")])})`
    : "";
  return <script suppressHydrationWarning dangerouslySetInnerHTML={{ __html: code }} />;
}
