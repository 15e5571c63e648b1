/** "01" for the first item. */
export const ordinal = (index: number) => String(index + 1).padStart(2, "0");
