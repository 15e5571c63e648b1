import { useEffect, useState } from "react";
import { useStore } from "zustand";
import { frame } from "~/wording/frame";
import { isReachable, network } from "~/browser/network";

/** Anything quicker needs no sign, which would only flicker. */
const SLOW_MS = 300;
const CHECK_EVERY_MS = 5000;

const check = () => void isReachable().then((isUp) => network.setState({ isOffline: !isUp }));

/** A bar while something that the visitor asked for is slow, and a notice while it cannot come. */
export function NetworkStatus() {
  const { isLoading, isOffline } = useStore(network);

  useEffect(() => {
    if (!isLoading && !isOffline) return;
    const timer = setInterval(check, CHECK_EVERY_MS);
    addEventListener("online", check);
    return () => {
      clearInterval(timer);
      removeEventListener("online", check);
    };
  }, [isLoading, isOffline]);

  return (
    // An open dialog hides everything but live regions from screen readers.
    <div aria-live="polite" className="pointer-events-none fixed inset-x-0 top-0 z-50">
      {isLoading && <Progress />}
      {isOffline && (
        <p role="alert" className="offline-notice">
          {frame.offline}
        </p>
      )}
    </div>
  );
}

function Progress() {
  const [isSlow, setIsSlow] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setIsSlow(true), SLOW_MS);
    return () => clearTimeout(timer);
  }, []);
  return isSlow && <div role="progressbar" aria-label={frame.loading} className="progress-bar" />;
}
