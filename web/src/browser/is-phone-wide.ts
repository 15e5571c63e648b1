/** Below Tailwind's `md`, where an open message fills the screen. */
export const isPhoneWide = () => matchMedia("(width < 48rem)").matches;
