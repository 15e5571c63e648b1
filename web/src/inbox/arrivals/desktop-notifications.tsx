import { Bell, BellRing } from "lucide";
import { createPreference } from "~/browser/preference";
import { showToast } from "~/inbox/toasts/toast";
import { Button } from "~/ui/button";
import { Icon } from "~/ui/icon";

const useIsWanted = createPreference("inbox-desktop-notifications", false);

const isAllowed = () => "Notification" in window && Notification.permission === "granted";

export function notifyOnDesktop(title: string, options: NotificationOptions, onClick: () => void) {
  if (!useIsWanted.getState() || !isAllowed()) return undefined;
  const notification = new Notification(title, options);
  notification.addEventListener("click", () => {
    window.focus();
    onClick();
  });
  return notification;
}

async function switchOn() {
  if ("Notification" in window) await Notification.requestPermission();
  useIsWanted.setState(isAllowed());
  if (isAllowed())
    showToast("success", {
      text: "Desktop notifications are on",
      detail: "They come while the dashboard is open.",
    });
  else
    showToast("failure", {
      text: "Desktop notifications are blocked.",
      detail: "Allow them in the browser's site settings.",
    });
}

export function DesktopNotificationSwitch() {
  const isOn = useIsWanted() && isAllowed();
  return (
    <Button
      variant="secondary"
      size="compactSquare"
      aria-label="Desktop notifications"
      title="Desktop notifications"
      aria-pressed={isOn}
      onClick={() => (isOn ? useIsWanted.setState(false) : void switchOn())}
      // Phones and tablets show notifications only through a service worker.
      className="max-md:hidden pointer-coarse:hidden"
    >
      <Icon node={isOn ? BellRing : Bell} />
    </Button>
  );
}
