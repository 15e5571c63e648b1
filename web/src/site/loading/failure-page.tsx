import { useEffect } from "react";
import { NavigationType, useNavigationType } from "react-router-dom";
import { failure } from "~/wording/failure";
import { paths } from "~/routing/paths";
import { Button, buttonClass } from "~/ui/button";
import { Logo } from "~/ui/logo";

export function FailurePage() {
  // After a click, the likeliest cause is old code meeting a newer deploy's data. A load is a Pop, so this cannot loop.
  const followedLink = useNavigationType() === NavigationType.Push;
  useEffect(() => {
    if (followedLink && navigator.onLine) location.reload();
  }, [followedLink]);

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
