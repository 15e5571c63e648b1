import { Bell, BellRing } from "lucide";
import { failure, success } from "~/inbox/actions/toast";
import { Button } from "~/ui/button";
import { Icon } from "~/ui/icon";
import { useStore } from "~/ui/store";
import { createPreference } from "./preference";

const isWanted = createPreference("inbox-desktop-notifications", false);

const isAllowed = () => "Notification" in window && Notification.permission === "granted";

export function notifyOnDesktop(title: string, options: NotificationOptions, onClick: () => void) {
  if (!isWanted.get() || !isAllowed()) return;
  new Notification(title, options).addEventListener("click", () => {
    window.focus();
    onClick();
  });
}

async function switchOn() {
  if ("Notification" in window) await Notification.requestPermission();
  isWanted.set(isAllowed());
  if (isAllowed())
    success.set({ text: "Desktop notifications are on", detail: "They come while the dashboard is open." });
  else
    failure.set({
      text: "Desktop notifications are blocked.",
      detail: "Allow them in the browser's site settings.",
    });
}

export function DesktopNotificationSwitch() {
  const isOn = useStore(isWanted) && isAllowed();
  return (
    <Button
      variant="secondary"
      size="compactSquare"
      aria-label="Desktop notifications"
      title="Desktop notifications"
      aria-pressed={isOn}
      onClick={() => (isOn ? isWanted.set(false) : void switchOn())}
      // Phones and tablets show notifications only through a service worker.
      className="max-md:hidden pointer-coarse:hidden"
    >
      <Icon node={isOn ? BellRing : Bell} />
    </Button>
  );
}
