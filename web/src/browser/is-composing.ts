/** Whether the key belongs to an input method's window. Safari sends that key after the composition has ended. */
export const isComposing = (event: KeyboardEvent) => event.isComposing || event.keyCode === 229;
