/**
 * The screen follows the address a moment later. This acts on the element in that moment, when the address next
 * changes. Like real input, it goes ahead of the render.
 */
export const inTheGap = (locator, act, value) =>
  locator.evaluate(
    (element, { act, value }) => {
      const acts = {
        click: () => element.click(),
        leave: () => element.dispatchEvent(new FocusEvent("focusout", { bubbles: true })),
        choose() {
          element.value = value;
          element.dispatchEvent(new Event("change", { bubbles: true }));
        },
      };
      const post = () => scheduler.postTask(acts[act], { priority: "user-blocking" });
      navigation.addEventListener("currententrychange", post, { once: true });
    },
    { act, value },
  );
