/** As a ref: brings the reader to what has just appeared, wherever on the page they were. */
export function focusOnMount(element: HTMLElement | null) {
  element?.focus();
}
