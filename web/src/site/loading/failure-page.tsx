import { useEffect } from "react";
import { failure } from "~/wording/failure";
import { paths } from "~/routing/paths";
import { Button, buttonClass } from "~/ui/button";
import { Logo } from "~/ui/logo";
import { journey } from "./recovery";

export function FailurePage() {
  // On the way from another page, the likeliest causes are a newer deploy's data, or none, as on going Back to a 404
  // page. A fresh load is on no journey, so this cannot loop.
  useEffect(() => {
    if (journey.destination && navigator.onLine) location.reload();
  }, []);

  return (
    <main className="on-ink grid min-h-dvh content-center">
      <title>{failure.heading}</title>
      <div className="wrap">
        <Logo />
        <h1 className="mt-10 text-h1">{failure.heading}</h1>
        <p className="mt-6 max-w-130 text-lead">{failure.lead}</p>
        <div className="mt-9 flex flex-wrap gap-3">
          <Button variant="primaryOnInk" onClick={() => location.reload()}>
            {failure.retry}
          </Button>
          <a href={paths.home} className={buttonClass({ variant: "secondaryOnInk" })}>
            {failure.home}
          </a>
        </div>
      </div>
    </main>
  );
}
