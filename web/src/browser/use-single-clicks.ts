import { useEffect } from "react";

const DOUBLE_CLICK_MS = 450;
const NEAR_PX = { mouse: 5, finger: 16 };
const CONTROL = "a, button, [role=menuitem]";
const PRESS_EVENTS = ["pointerdown", "mousedown", "pointerup", "mouseup", "click", "dblclick"] as const;

const findControl = ({ target }: Event) => (target as Element).closest?.(CONTROL);

/**
 * Many controls close, or change their meaning, when they are clicked. The second half of a double click would then
 * press whatever lies there now, so it is dropped unless it meets the same control under the same name.
 */
export function useSingleClicks() {
  useEffect(() => {
    let first: { click: MouseEvent; control: Element; name: string | null } | undefined;
    let isDropping = false;

    function isStray(press: PointerEvent) {
      if (!first || press.timeStamp - first.click.timeStamp > DOUBLE_CLICK_MS) return false;
      const isNear =
        Math.hypot(press.clientX - first.click.clientX, press.clientY - first.click.clientY) <
        NEAR_PX[press.pointerType === "mouse" ? "mouse" : "finger"];
      return isNear && (findControl(press) !== first.control || first.control.textContent !== first.name);
    }

    function watch(event: MouseEvent) {
      // The keyboard's clicks, and those of scripts, come without a press.
      if (event.type === "click" && event.detail === 0) return;
      if (event.type === "pointerdown") isDropping = isStray(event as PointerEvent);
      if (isDropping) {
        event.preventDefault();
        event.stopImmediatePropagation();
      } else if (event.type === "click") {
        const control = findControl(event);
        first = control ? { click: event, control, name: control.textContent } : undefined;
      }
    }

    const stop = new AbortController();
    for (const type of PRESS_EVENTS) addEventListener(type, watch, { capture: true, signal: stop.signal });
    addEventListener("input", () => (first = undefined), { signal: stop.signal });
    return () => stop.abort();
  }, []);
}
